// crankcase: keep-code
var trace = 0;
var results = [];
var g0 = 0;
var a0 = [19, 4, -2, -13, 2, 2, -1];
var k0 = 4;
function test0(b0, v1, v2) {
  var v0 = (b0 & 1 ? (v1 < 0) >>> 0 : v2 - v1 >>> (v1 >>> 0 ^ v1 >>> 0 << 0)) * 1 | 0;
  var v3 = (b0 & 1 ? (1 >>> 0 < v0 >>> 0) >>> (3303792945 >>> 0 < (b0 & 1 ? (v0 >>> v0 < v2 >>> 0) >>> 0 : 4)) <= 2 : trace++ % 3 ? v2 <= 3 : 1) | 0;
  if (b0 & 1 || b0 & 2) {
    g0 = g0;
    var v4 = (((b0 & 1 && 3 < v1 ? (3303792945 >>> 0 < (b0 & 1 ? (v0 >>> v0 < v2 >>> 0) >>> 0 : 4)) >>> 0 : 10 >>> 0) < 4000000000) >>> (v1 + 4294967295 >>> 0)) + v2 / 7 | 0;
    var v5 = ((v2 / 7 + (((b0 & 1 && 3 ? (3303792945 >>> 0 < (b0 & 1 ? (v0 >>> v0 < v2 >>> 0) >>> 0 : 4)) >>> 0 : 10 >>> 0) < 4000000000) >>> (v1 + 4294967295 >>> 0)) >>> 0 < (1 / v3 >>> 0 != (v1 + 4294967295 << 0 >>> 0) - 0 >>> 0) || b0 & 4 ? 1 / v3 >>> 0 : (v2 >>> v1) - 0 >>> 0 >>> 0) ? 1 : 2) | 0;
    var v6 = ((v3 % 3 | 0) >>> ((v3 % 3 | 0) >>> 0)) * 0;
    for (var i1 = 0; i1 < (b0 & 3); i1++) {
      results.push(v4);
      trace = Math.fround(Math.atan(v3 + 4));
    }
    var v9 = Math.pow(a0[4 - k0], -0.5);
    results.push(v9);
    v2 += v5;
    results.push(v6);
  }
  g0 = g0;
  return v2;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(b1, v7, v8) {
  record(test0(b1, v7, v8));
}
var inputs0 = [7, 0, 5, 2, 6, 1, 3];
var inputs1 = [8, 3, 3, 6];
var inputs2 = [9, 9, 5, 6, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(-995128447, -9, -1911170084, 2147483647, 28, 28062, -1, -0);
inputs2.push(-1073741824, -7, -4, 1073741823);
sweep0(17);
g0 = -0;
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(17);
run0(3, -0, 6);
run0(6, undefined, undefined);
run0(2, -0, 9);
run0(7, 3, -0);
run0(3, 9007199254740991, 3);
run0(3, 8, 3);
run0(0, 3, 0);
run0(6, -2147483648, -2147483648);
run0(6, null, null);
