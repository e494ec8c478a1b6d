// crankcase: keep-code
var results = [];
var k0 = 2;
var g0 = 0;
function test0(a0, a1, b0, a2, v10, v11) {
  var v0 = Math.abs(a0[k0]) + 0 | 0;
  var v1 = Math.sqrt(2 - v0) - 0 ? 1 : 2;
  var v2 = Math.min(Math.max(Math.max(v1, k0) * v0, v0), Math.max(v1, k0) * v0);
  var v3 = 1 / (k0 * a0[5 & 1] * (2 - a1[1]));
  var v4 = Math.max(4 * v3, v3);
  if (b0 & 4) {
    if (-2147483648 === -3) {
      v1 += Math.abs(4 + a2[k0]);
      a0[v4 * v0 & 3] = -2.75;
      var v5 = a0[v4 * v0 & 3];
      a1[v4 * v0 & 3] = 3.25;
      results.push(v5);
    }
  } else {
    if (v2 & 1) {
      var v6 = v2 * (Math.abs(v4) * Math.abs(v4)) * (a1[k0 >> 1] * v1 + 2) ? 1 : 2;
      var v7 = Math.abs(a0[k0] * -2) ? 1 : 2;
      var v8 = Math.round(Math.sqrt(1073741824)) + Math.abs(v6);
      v4 = v7;
      v3 += v8;
    } else {
      var v9 = (a1[0] + -0) * v10 + Math.max(-1073741823 - g0, v11) ? 1 : 2;
      var v12 = Math.max(+v0, g0) ? 1 : 2;
      results.push(v9);
      v0 += v12;
    }
    var v13 = Math.abs(g0) | 0;
    var v14 = 1 / (Math.imul(4 * v3, v3) * (g0 * Math.round(v2) - 1));
    results.push(v13);
    v2 += v14;
  }
  --a1[1];
  var v15 = Math.max((4 * v3 + Math.max(v3, v0)) * v4, Math.max(v2, v3));
  return [a0[1], a1[3], v0, v1, v2, v3, v4, v15, Math.ceil(v4)];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(a3, b1, v16, v17) {
  var a4 = [4, 30, 3, 1, 21, 0].slice(0);
  record(test0(a3, a4, b1, a4, v16, v17));
}
var a5 = [-3, -18, -2, 4, -2147483648, -3];
var inputs0 = [a5];
var inputs1 = [7, 0, 5, 2, 6, 1, 3];
var inputs2 = [-1, 0];
var inputs3 = [0, 4, -2];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
var a6 = [-2, 31, -3, 4, 1, 9007199254740991, 2];
var a7 = [4, 4, -1, 25, -2, 30];
var a8 = [-1, 13, 0, 2, 36, -5, -17];
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs2.push(1073741823, 1, -1, -2097152, 19879, -1073741823, -1073741823);
inputs3.push(4294967294, -2147483648, 2363490025, 0, 325413330);
sweep0(21);
run0(a6, 0, -1, 4);
run0(a5, 0, 0, true);
run0(a7, 5, 0, -2);
run0(a8, 7, 0, -2);
run0(a5, 6, undefined, undefined);
run0(a5, 0, -1, 0);
run0(a5, 6, -5, 0);
run0([-3, -2, -0, 2, 0, 3, 2], 5, -1, 0);
run0(a5, 3, -2147483648, -2147483648);
run0(a5, 3, Infinity, Infinity);
run0(a5, 3, -0, Infinity);
