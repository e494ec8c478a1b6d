// crankcase: assertions
var results = [];
function test0(v1) {
  "use strict";
  var v0 = v1 % 8 / -7 | 0;
  var v6 = (v1 & 3) * -1;
  var v7 = v1 & 3 & 7 | 0;
  var v8 = 1 / (v6 << 1);
  v1 = v7;
  v0 += v8 * -1;
  var v2 = -2147483647 % 2;
  var v3 = v1 & 1 ? v1 % 8 / -7 | 0 : 34;
  var v4 = (v3 << v1) / 10 | 0;
  v3 /= v3 << v1;
  v1 -= v0;
  return [v1, v2, v3, v4];
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(v5) {
  try {
    record(test0(v5));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [-1.5, 0.1, 100.5, -0.5];
function sweep0(count) {
  "use strict";
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-0, -1);
sweep0(10);
run0(-0.5);
run0(-0);
run0(NaN);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(10);
run0(NaN);
