// crankcase: gc-every=17 keep-code
var results = [];
var grid = [[2, -3, 1, 2, 1, -1, -2], [-3, 2, -3, null, 3, 3], [, 0, 3, , 0, , 38]];
function test0(v0, k0, o0, b0, v1, a1) {
  var a0 = Array(v0 & 3);
  if (k0 >= 0 && k0 < grid.length) {
    results.push(grid[k0][k0]);
    a0[a0.length] = o0.x * o0.x;
    var v8 = a1[a1.length];
    b0 = v8;
    o0.z = o0.y;
  }
  var o1 = {y: v0, z: -1};
  o1.z = b0 & 4 ? undefined : v1 * 3.25;
  results.push(o1);
  var v2 = a0[(Math.fround(Math.acos(v0)) >>> 0) % 4];
  a1[(Math.fround(Math.acos(v0)) >>> 0) % 4] = 0.5;
  var v3 = a0[k0 - 1];
  return [a1[0], o1.x, v2, v3];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v4, k1, o2, b1, v5, a2) {
  try {
    record(test0(v4, k1, o2, b1, v5, a2));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [2, 4, 9, 1, 5];
var inputs1 = [2, 2];
function C0(v6, v7) {
  this.y = v6;
  this.x = 1;
}
var o3 = new C0(1, 7);
var o4 = new C0(1073741824, 1.5);
var o5 = new C0(4, -18);
var inputs2 = [o3, o4, o5];
var inputs3 = [7, 0, 5, 2, 6, 1, 3];
var inputs4 = [1.5, 3.25];
var a3 = [-3, 2, 64, -2, 12, undefined];
a3[1500] = -2;
var inputs5 = [a3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length], inputs5[i0 % inputs5.length]);
  }
}
var a4 = [0, -2, null, undefined, 1, true];
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  sweep0(9);
}
gc();
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-1, -5, 0, -941537502, -0, -634273275);
inputs1.push(4, 1, 21, 0, 1100);
inputs4.push(1.5, -0.5, 0, -2147483648, -1, 2147483648, -0);
sweep0(17);
run0(-3, 2, o5, 5, -3, a3);
run0(1, 2, o3, 3, 1.5, a3);
run0(4, 0, o5, 5, 3.25, a3);
run0(1, 1, o5, 7, 1.5, a3);
run0(5, 2, o3, 1, 1.5, a4);
run0(NaN, 2, o4, 1, NaN, a3);
run0(-0, 2, o3, 7, -0, a3);
