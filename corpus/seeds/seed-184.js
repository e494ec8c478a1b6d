// crankcase: keep-code
var results = [];
var g0 = 4;
function test0(v1, b0) {
  "use strict";
  var v0 = (v1 & -1) * 16777619;
  if (b0 & 1) %DeoptimizeFunction(test0);
  var v2 = 1 / (v1 | 1);
  var v3 = parseInt(v2 + v2);
  var v4 = (v2 << 0) + v3 < 0;
  var v5 = parseInt(v1, 10) < -3;
  var v6 = isNaN(-1 + v4) ? 1 : 2;
  g0 += v2;
  g0 += isFinite(g0);
  var v7 = g0;
  var v8 = b0 & 1 ? +v7 : 2;
  return [v0, v5, v6, v7, v8];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v9, b1) {
  try {
    record(test0(v9, b1));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [-1.5, -0.5];
var inputs1 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  "use strict";
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-1, Infinity, -13164281, 0, -2147483647, -1.5, 17592186039500);
sweep0(19);
try {
  g0 = 0.1;
} catch (e) {
  record(e.name);
}
try {
  g0 = 1323987585;
} catch (e) {
  record(e.name);
}
sweep0(2);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
sweep0(19);
run0(-0.5, 2);
run0(-1.5, 2);
run0(3.25, 0);
run0(-7, 0);
run0(-0.5, 0);
run0(-0.5, 3);
run0(-0.5, 4);
run0(NaN, 0);
run0(null, 7);
