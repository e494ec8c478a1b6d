// crankcase: keep-code
var results = [];
var noop0 = Math.abs;
var g0 = 9;
function test0(a0, a1, k0, k1) {
  a0[noop0 & 7] = a1[0];
  var v0 = a0[a1[a1.length] >> a0[k0] << 3 >> 3 & 3];
  a0[a1[a1.length] >> a0[k0] << 3 >> 3 & 3] = 4;
  var v1 = a0[k0 + 2];
  var v2 = -820118144;
  var v3 = a0[k1];
  var a2 = a1;
  var v4 = Math.abs(a0[(a1[a1.length] >> a0[k0] >>> 0) % 3] | -v3);
  var v5 = (k1 | 0) >= (a1[(a2[(v1 >>> 0) % 3] >>> 0) % 5] | -2);
  var v6 = ~~g0 << a1[(a2[(v1 >>> 0) % 3] >>> 0) % 5] | 0;
  var v7 = v1 | 4294967295;
  return [v0, v2 + 1, v4, v5, v6, v7];
}
var fuse = -1;
function record(result) {
  results.push(result);
  print(result);
}
function run0(a3, k2) {
  var a4 = fuse >= 0 ? a3 : a3.slice(0, 8);
  record(test0(a3, a4, k2, k2));
}
var a5 = new Array(2);
a5[1] = -2;
var a6 = new Array(2);
a6[2] = -1;
var inputs0 = [a5, a6];
var inputs1 = [2, 2, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
var a7 = [2, 2, 1, 1, -2, 2];
var a8 = [-1];
var a9 = new Array(2);
a9[1] = -2;
%PrepareFunctionForOptimization(test0);
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
fuse = 2;
sweep0(3);
inputs0.push([12, -3, 4, 36, -2, 4, -3]);
inputs1.push(6, 5, -0, -8388608);
sweep0(15);
fuse = 5;
sweep0(3);
run0([7, 4, 2, 2, -1, -2, 11], 3);
run0(a6, 4);
run0([-2.75, 0.5, 0.5, , 100.5, 2.5], 2);
run0([2, null, 4, 2, null, undefined], 2);
run0([-3, -2, undefined, 3, 20, -18], 3);
run0(a7, 2);
run0(a8, 2);
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(a9, 2);
}
