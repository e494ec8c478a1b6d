// crankcase: keep-code
var results = [];
var g0 = 2;
function test0(v3, v8, v10) {
  var v0 = 1 / Math.fround(Math.exp(g0));
  var v1 = Math.fround(Math.log(Math.fround(Math.min(Math.cos(g0), -2 / v10)))) | 0;
  var v2 = 0 + (g0 - v3);
  var v4 = Math.fround(Math.exp(v2)) * 0;
  switch (v4 & 3) {
    case 0:
      var v5 = g0;
      v4 = Math.fround(Math.exp(v4));
      var v6 = g0;
      results.push(v5);
      v2 += v6;
      break;
    case 1:
      var v7 = Math.fround(Math.exp(17));
      v3 += v7;
    case 2:
      v4 = Math.fround(Math.exp(v2) < v4 * 9) - v8;
      break;
    default:
      v8 &= g0;
  }
  var v9 = Math.fround(Math.exp(v10));
  return v3 - v8 + v0 + v1 - v2 - v4 + v9;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v11, v12, v13) {
  record(test0(v11, v12, v13));
}
var inputs0 = [10, 2, -3, 3];
var inputs1 = [0, 0, 11, -17, 1];
var inputs2 = [8, 8];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-1073741823, -2147483647, 28, -1, -8, 2048, -6);
inputs1.push(-5, -6, -1, -0, 2147483647);
inputs2.push(1, 524287, -0, -4, -1073741825, 0, -8, -0);
sweep0(15);
g0 = -1.5;
g0 = 2147483647;
sweep0(5);
run0(3, 0, -1);
run0(20, 20, 20);
run0(3, 1, -1);
run0(3, 0, -3);
run0(-2147483648, -2147483648, -2147483648);
run0(Infinity, Infinity, Infinity);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(15);
%PrepareFunctionForOptimization(test0);
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  sweep0(15);
}
run0(3, 0, -3);
