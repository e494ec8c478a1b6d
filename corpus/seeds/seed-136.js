// crankcase: keep-code
var results = [];
var t0 = new Int8Array([4205006731, 4000000000, 2147483648, 4294967295, 4000000000, 2217787581]);
var k0 = 3;
function test0(v0, a0, v1, v2, v4, b0) {
  v0 = Math.min((a0[1] <= v1 ? a0[v1 & 7] >>> 0 : v0 >>> 0) % 3, v2);
  v2 += a0.length;
  var v3 = Math.min(Math.round(v4), 2);
  var v5 = Math.round(v1);
  var v6 = Math.min(Math.round(v3), v3);
  t0[k0] = Math.min(v6++ % 3 ? t0[2] : 4, t0[k0]);
  var v7 = Math.imul((b0 & 2 ? b0 & 2 ? v3 >>> 0 : a0[(v6 >>> 0) % 3] >>> 0 : Math.round(-1) >>> 0) + -1, Math.abs(3.25));
  return [v0, v2, v5, v7];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v8, a1, v9, v10, v11, b1) {
  record(test0(v8, a1, v9, v10, v11, b1));
}
var inputs0 = [9, 3];
var a2 = [];
var inputs1 = [a2];
var inputs2 = [4294967295, 4294967295, 1183483054];
var inputs3 = [0.1, -0.5];
var inputs4 = [4294967295, 4000000000];
var inputs5 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length], inputs5[i0 % inputs5.length]);
  }
}
var a3 = [17, 4];
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-1073741824, -1, -528297250, 1);
inputs2.push(1047144520, -2147483647, 2147483648, -0);
inputs3.push(-2147483649, -0, -0, 2147483647, NaN);
inputs4.push(4000000000, 3, 1, -2147483648, -0);
sweep0(19);
run0(3, a2, 4294967295, -0.5, 7, 5);
run0(9, a3, 1183483054, 0.1, 4294967295, 1);
run0(3, a2, 4294967295, 0, 4000000000, 3);
run0(0, a2, 0, 0, 0, 6);
run0(undefined, a2, undefined, undefined, undefined, 0);
run0(-0, a2, -0, -0, -0, 2);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(19);
run0(0, a2, 0, 0, 0, 6);
