var results = [];
var g0 = -2147483647;
function test0(v1, v4, f0, f1) {
  "use strict";
  var v0 = Math.max(v1, -1073741825);
  var v2 = v0 / 16 | 0;
  var v3 = 1 / (v4 / 10 | 0);
  var v5 = v0 / 7 | 0;
  var v6 = Math.max(v1, -1073741825);
  v1 %= Math.max(v1, -1073741825);
  var v7 = 1 / Math.max((v5 ? f0 : f1)(v0, v5), v3) | 0;
  var v8 = v1 / Math.max(v5, 1073741824);
  var v9 = v7 / -7 | 0;
  var v10 = Math.max(Math.max(Math.max(v5, 1073741824), 64), 2) | 0;
  g0 = 4;
  v1 = 2;
  var v11 = v5 / (v6 % 7) ? 1 : 2;
  var v12 = 1 / Math.abs(-2147483648);
  var v13 = (v10 / -7 | 0) / 2147483647 | 0;
  return [v1, v0, v2, v3, v8, v9, v11, v12, v13, Math.max(v12, 128)];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v14, v15, f2, f3) {
  try {
    record(test0(v14, v15, f2, f3));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [37, 14, 4, 13];
var inputs1 = [4, 3, 2, 2];
var g1 = 2;
function f4(v16, v17) {
  var v19 = g0;
  g0 %= v17;
  var v20 = g0;
  return v19 - v20;
}
function f6(v24, v25) {
  "use strict";
  return v24 / v25 % 7;
}
function f5(v21, v22) {
  "use strict";
  g1 %= v21 % 10 | 0;
  var v23 = f6.apply(this, arguments);
  return v23;
}
var inputs2 = [f4, f5];
function f7(v26, v27) {
  "use strict";
  return v26;
}
var inputs3 = [f7];
function sweep0(count) {
  "use strict";
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
function f8(v28, v29) {
  "use strict";
  return Math.max(16, 2);
}
%PrepareFunctionForOptimization(test0);
sweep0(6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-9, -5, -1);
inputs1.push(0, -3, -1);
sweep0(10);
try {
  g1 = -2147483648;
} catch (e) {
  record(e.name);
}
sweep0(6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(10);
inputs0.push(-1, 193785454, -111568668, 842378484);
inputs1.push(-8388608, -1, -1073741824, 947585391);
inputs2.push(f8);
sweep0(14);
run0(-8, 4, f4, f7);
run0(37, -1, f5, f7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(14);
run0(37, -1, f5, f7);
