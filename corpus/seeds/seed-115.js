// crankcase: keep-code
var results = [];
var trace = 0;
function test0(a0, k0, a1, k1, b0, v8) {
  a0[k0 - 2] = 8;
  var v0 = a0[k0];
  a0[2 + k0] = -3;
  a0[1 + k0] = 20;
  for (var i0 = 0; i0 < 1; i0++) {
    var v1 = i0 * v0 >> 0;
    var v2 = 1 / (i0 | 0);
    var v3 = v0 + v1 < k0;
    var v4 = 1 / (32 + "\ud83d\ude00");
    v0 += v2;
    v0 += v3;
    results.push(v4);
  }
  var v5 = a1[k0];
  a0[k0] = -3;
  var v6 = a1[k1 - 2];
  for (var i1 = 0; i1 < a1.length && i1 < 5; i1++) {
    a1[i1 + 2] = 3;
    var v7 = 1 / (b0 & 2 ? v8 & v0 : trace++ % 3 ? v6 * -2 : 4);
    v0 = v7;
  }
  return [v0, v5, v6];
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(k2, k3, b1, v9) {
  var a2 = [4, -2, 0, -2, 8, 4].slice(0);
  var a3 = [4, -2, 1, -2, -10, -1].slice(0);
  try {
    record(test0(a2, k2, a3, k3, b1, v9));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [3];
var inputs1 = [3, 3, 2];
var inputs2 = [7, 0, 5, 2, 6, 1, 3];
var inputs3 = [4, -8, 0, 2, 2];
function sweep0(count) {
  "use strict";
  for (var i2 = 0; i2 < count; i2++) {
    run0(inputs0[i2 % inputs0.length], inputs1[i2 % inputs1.length], inputs2[i2 % inputs2.length], inputs3[i2 % inputs3.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%DeoptimizeFunction(test0);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-0, 2, 9, -33554432, 1);
inputs1.push(-0, 0, -1048576, 4, 3, -16777216);
inputs3.push(2147483647, -9, -7, 0, 52615791, -8, 1113624737, -235817185);
sweep0(23);
try {
  %DeoptimizeFunction(test0);
} catch (e) {
  record(e.name);
}
try {
  %DeoptimizeFunction(test0);
} catch (e) {
  record(e.name);
}
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(23);
run0(2, 2, 1, 0);
run0(3, 3, 7, 2);
run0(3, -2147483648, 3, 4);
run0(2, 3, 5, 0);
run0(3, 3, 2, -8);
run0(3, 3, 7, null);
run0(3, 3, 6, -0);
