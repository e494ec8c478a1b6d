// crankcase: keep-code
var results = [];
var g0 = 3;
function test0(v1, v5) {
  var v0 = v1 | 0 | 0;
  var v2 = v0 - (v0 > 3) | 0;
  var v3 = Math.fround(Math.pow(v0, 0));
  var v4 = (v2 == 0) * g0;
  g0 &= -20;
  v1 = ~v2 >> v0;
  v2 = v3 + g0 << 0;
  g0 = g0;
  return v1 + v2 + v3 + v4 - ~v2;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v6, v7) {
  record(test0(v6, v7));
}
var inputs0 = [0, 2147483647, -2];
var inputs1 = [5, 4, 3, 7];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(6);
g0 = Infinity;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-2147483648, 2147483647, 1073741824, 2147483647);
inputs1.push(-6, 2147483647, -2147483647, -400168834, 154708459, -1);
sweep0(20);
g0 = -1.5;
%DeoptimizeFunction(test0);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(20);
g0 = -0;
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(20);
run0(2147483647, true);
run0(-2147483647, 5);
run0(0, 0);
run0(-1073741825, 5);
run0(NaN, 7);
run0(-0, -0);
run0(-8, 3);
run0(0, -449171705);
run0(-2, 0.1);
run0(0.1, 0.1);
run0(undefined, undefined);
run0(undefined, undefined);
