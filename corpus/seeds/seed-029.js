// crankcase: keep-code
var results = [];
var buffer = new ArrayBuffer(48);
var t1 = new Int32Array(buffer, 8, 6);
t1[2] = -2147483648;
var k1 = 3;
function f0(v0, v1) {
  return (typeof this).length + (t1[k1] | 0);
}
var a0 = [1.5, 2.5, 0.1, 1.5, -1.5, 0.5];
function f1(v5, v6) {
  "use strict";
  return v6;
}
var Make0 = Array;
function test0(t0, k0, k2, v3, s0, t2) {
  "use strict";
  t0[k0] = +(f0(a0[k2 + 2]) + f0(a0[k2 + 2]));
  var v2 = (v3 && (s0 + t2[2]).length) + (v3 || (s0 + t2[2]).length);
  var v4 = (k1 & ~~f1(+v2, +v2)) + (k1 | ~~f1(+v2, +v2));
  var v7 = (v4 | 0) + v3;
  var v8 = 1 / ((v4 | 0) >> 3 | 0);
  var h0 = new Make0(v3 & 3);
  v8 += +h0[1];
  results.push(h0);
  v3 >>= 0;
  var v9 = s0;
  var v10 = f0() + (v2 & a0[2]);
  var v11 = a0[2] >> t1[4 - k1] | (v10 !== v10 ? v7 : 2) & v8 | 0;
  var v12 = "" + (v2 !== v2) | 0;
  return [v3 | 0, v7, v8, v9, v10, v11, v12, !!v12 ? v11 : f0.call(-3, -2, v12)];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(t3, k3, v13, s1) {
  try {
    record(test0(t3, k3, k3, v13, s1, t3));
  } catch (e) {
    record(e.name);
  }
}
var t4 = new Uint8Array(buffer, 0, 6);
t4[4] = 4294967294;
var inputs0 = [t4];
var inputs1 = [3, 2, 3];
var inputs2 = [2147483647, -3, 1073741823, 1073741824];
var inputs3 = ["1"];
function sweep0(count) {
  "use strict";
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
var t5 = new Int32Array(buffer, 16, 6);
t5[4] = 4000000000;
var t6 = new Int32Array(buffer, 8, 6);
t6[2] = 2147483648;
var t7 = new Int32Array(buffer, 4, 6);
t7[5] = 2147483647;
%PrepareFunctionForOptimization(test0);
sweep0(6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(-1, 7, 2, 6, 6);
inputs2.push(-0, -1, 0, -1);
sweep0(14);
try {
  delete a0[1];
} catch (e) {
  record(e.name);
}
sweep0(4);
try {
  a0[2] = -0;
} catch (e) {
  record(e.name);
}
try {
  a0[2] = 3.25;
} catch (e) {
  record(e.name);
}
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(14);
run0(t4, 6, 1073741824, "1");
run0(t5, 3, 1073741823, "1");
run0(t6, 2, 2147483647, "1");
run0(t7, 3, 2147483647, "1");
run0(t4, 2, 2147483647, "a");
run0(t4, 0, -3, "1");
run0(t4, 3, -3, "\u20acx");
run0(t4, 3, undefined, "1");
run0(t4, 2, -0, "1");
