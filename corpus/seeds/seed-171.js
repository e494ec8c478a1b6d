// crankcase: keep-code
var results = [];
var t0 = new Uint32Array([4241912460, 4294967294, 2147483648, 2147483648, 3959291987, 2047]);
function test0(v1, t1, v6, b0, v9) {
  "use strict";
  var v0 = 1 / v1;
  var v2 = v1 / 1;
  var v3 = t0[t1[3] & 7] / 2 | 0 | 0;
  var v4 = t0[t1[3] & 7] / 2 | 0 ? 1 : 2;
  var v5 = (-1 === v6 ? v0 : v2) | 0;
  var v7 = v2 | 2147483648;
  var v8 = (b0 & 4 || (b0 & 2 || b0 & 4) ? v9 : Math.floor(-6 / 1)) | 0;
  var v10 = 1 / (v4 || v9 > 3 ? Math.floor(-6 / 1) : t0[t1[3] & 7]);
  return [v3, v5, v7, v8, v10];
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(v11, t2, v12, b1, v13) {
  try {
    record(test0(v11, t2, v12, b1, v13));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [22, -3, -16, 2, -1];
var t3 = new Float32Array([254.5, Infinity, -1.5, NaN, -0, 1.5]);
var inputs1 = [t3];
var inputs2 = [1, 3, 32];
var inputs3 = [7, 0, 5, 2, 6, 1, 3];
var inputs4 = [9, 4, 7, 1];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length]);
  }
}
var t4 = new Uint8ClampedArray([1, 4000000000, 4294967295, 3, 4060871676, 4294967295]);
%PrepareFunctionForOptimization(test0);
sweep0(9);
try {
  %DeoptimizeFunction(test0);
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-1048576, -4194304, -989518021, 2840749258);
inputs1.push(t0);
inputs2.push(1073741824, -2147483648, 3, 2147483647, -1073741825, Infinity, 3.25);
inputs4.push(0, -3, 1, -2, -7);
sweep0(17);
try {
  %DeoptimizeFunction(test0);
} catch (e) {
  record(e.name);
}
sweep0(5);
try {
  t0 = t0;
} catch (e) {
  record(e.name);
}
sweep0(5);
run0(-3, t3, 32, 0, 7);
run0(22, t3, 3919431104, 2, 9);
run0(-3, t3, -3, 3, -3);
run0(-16, t3, 3, 5, 4);
run0(-15, t3, -15, 6, -15);
run0(2, t3, 1, 5, 7);
run0(22, t4, 3, 0, 1);
run0(-1073741823, t3, 32, 1, 1);
run0(undefined, t3, undefined, 0, undefined);
run0(-1, t3, 3, 1, 9);
run0(undefined, t3, undefined, 6, undefined);
run0(undefined, t3, undefined, 0, undefined);
