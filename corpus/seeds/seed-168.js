// crankcase: keep-code
var trace = 0;
var results = [];
var hook0 = {valueOf: function () {
  trace = trace * 3 + 7 & 65535;
  return ++trace;
}};
function test0(t0, k0, a1, f0, v1, f1) {
  t0[k0] <<= 3;
  var a0 = a1;
  var v0 = 1 / Boolean(f0(v1, v1));
  var v2 = f1(v0, v1) | 0;
  f0(f1(-2, 0), v2);
  var v3 = hook0 | 0;
  var v4 = 1 / a0.push(a1[k0]);
  var v5 = a1.slice((v1 >>> 0) % 5).length;
  var v6 = t0[k0 * 2];
  return [v3, v4, v5, v6];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(t1, k1, f2, v7) {
  var a2 = [2, 28, -1, -1, 3, 28, 0];
  record(test0(t1, k1, a2, f2, v7, f2));
}
var t2 = new Uint8Array([4294967295, 2147483647, 2783859538, -7, 4000000000, 3240394808]);
var inputs0 = [t2];
var inputs1 = [2, 3];
function f3(v8, v9) {
  return v8;
}
var inputs2 = [f3];
var inputs3 = [2, 2, 3, 6, 9];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
var t3 = new Uint32Array([-2147483647, 2147483647, 3406735604, 8, 2499144896, 3]);
function f4(v10, v11) {
  return v10;
}
var t4 = new Uint32Array([4000000000, 2147483648, 4294967294, 2147483648, 4294967294, 4294967294]);
function f5(v12, v13) {
  return v13;
}
var t5 = new Uint32Array(1);
var k2 = 2;
function f6(v14, v15) {
  return t2[k2];
}
var t6 = new Uint8ClampedArray([2163442132, 2879190199, 2147483648, -2147483648, 4234755736, -2147483648]);
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(5, 1, -2, 4, 9, 2, -67108864, 6);
inputs3.push(-1, -7, -37595, 1, 4294967295, -0, -6);
sweep0(17);
run0(t3, 2, f3, 6);
run0(t2, 1, f3, 2);
run0(t2, -4194304, f3, 2);
run0(t2, 3, f4, 2);
run0(t4, 2, f3, 3);
run0(t2, 3, f5, 3);
run0(t5, 3, f3, 6);
run0(t2, 2, f6, 3);
run0(t2, 3, f3, 39);
run0(t6, 3, f3, 2);
run0(t2, 2, f3, NaN);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0(t2, 2, f3, NaN);
