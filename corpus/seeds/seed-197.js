// crankcase: assertions keep-code
var trace = 0;
var results = [];
var a1 = [4, 0, , true, 4, null];
var g0 = -2;
var g1 = 4;
var a2 = [0, , 1, 3, 0, -1];
a2.push(3);
function test0(o0, a0, b0, k1) {
  var v0 = o0.y + o0.y | 0;
  var v1 = a0[a1[a0[a0.length] & 1] - 0] | 0;
  var v2 = (v1 ? b0 & 2 ? 0 : g0 : (b0 & 2 ? a0 : a1)[g0 - 0]) | 0;
  a1 = a1;
  var k0 = k1;
  var v3 = !(g1 ? a1 : b0 & 4 ? a1 : a2)[5] + k1;
  for (var i2 = 0; i2 < a1.length && i2 < 5; i2++) {
    a1[i2 + 1] = 19 >>> 0 >>> v2 !== 0;
    var v7 = (trace++ % 3 ? ((128 >>> k0 !== -2147483647) >>> i2 !== -2147483647) >>> (~32 & k0) : 4) >>> 0;
    b0 = v7;
  }
  var v4 = b0 & 2 ? b0 & 4 ? b0 & 2 ? v2 : v3 : v3 : a0[1];
  var v5 = a0[2];
  var v6 = !(g1 ? a1 : b0 & 4 ? a1 : a2)[5] + k1;
  var k2 = k0;
  return [v0, v4, v5, v6];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(o1, b1, k3) {
  var a3 = [-3, , , , -2, 4].slice(0);
  record(test0(o1, a3, b1, k3));
}
var o2 = [1, 2];
o2.x = 8;
o2.y = 8;
var inputs0 = [o2];
var inputs1 = [7, 0, 5, 2, 6, 1, 3];
var inputs2 = [2];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
var o3 = {gone: 0};
o3.y = 3;
o3.x = 5;
delete o3.gone;
%PrepareFunctionForOptimization(test0);
sweep0(9);
%DeoptimizeFunction(test0);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs2.push(-2147483648, 5, -2, 9, -1, 0, 6, 3);
sweep0(23);
delete o2.y;
g1 = 1.5;
g0 = 2;
sweep0(2);
run0(o2, 7, 2);
run0(o2, 7, 2);
run0(o2, 1, 2);
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(o3, 1, 2);
}
