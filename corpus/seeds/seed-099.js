// crankcase: keep-code
var results = [];
function test0(a0, v1, v2, b0, v8, a1) {
  var v0 = (a0[0] & v1) << 0 >> 0;
  for (var i0 = 0; i0 < a0.length && i0 < 5; i0++) {
    a0[2 - i0] = v2;
    for (var i1 = 0; i1 < 2; i1++) {
      var v3 = (b0 & 2 ? v2 & 3 : 6) ? 1 : 2;
      var v4 = v0 | 0;
      results.push(v3);
      results.push(v4);
    }
  }
  var v5 = 0 + -1;
  var v6 = (v2 || a0[0] & v1) & -1;
  var v7 = (v8 & 15) + ((a0[0] & v1) << 0 >> 0);
  var v9 = (v2 || a0[0] & v1) & -1;
  var v10 = 0 - -1 & 1;
  v8 -= v10;
  a1.length = 3;
  return [v8, v5, v6, v7, v9];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(a2, v11, v12, b1, v13) {
  var a3 = [4, 2, -2, 1, 0, 3].slice(0);
  record(test0(a2, v11, v12, b1, v13, a3));
}
var a4 = [3, 1, 11, 24, -6, -3];
var inputs0 = [a4, a4];
var inputs1 = [1, 9, 3, 0, 0];
var inputs2 = [4, 1, 4, -1, 0];
var inputs3 = [7, 0, 5, 2, 6, 1, 3];
var inputs4 = [2.5, -2.75, 0.5];
function sweep0(count) {
  for (var i2 = 0; i2 < count; i2++) {
    run0(inputs0[i2 % inputs0.length], inputs1[i2 % inputs1.length], inputs2[i2 % inputs2.length], inputs3[i2 % inputs3.length], inputs4[i2 % inputs4.length]);
  }
}
var a5 = [-3, -3, 2, true, 38, -18];
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(undefined, -0, -2, -2147483648, 2, 3, -512);
inputs2.push(-2147483648, undefined, -763805779, null, "ab", 3, -1928300361);
inputs4.push(-2147483649, -1073741824, -0.25, 35999, -0);
sweep0(21);
run0(a4, 0, -1e-320, 6, -2.75);
run0(a4, 1, 3, 1, 2.5);
run0(a4, 2147483647, -1, 3, 2.5);
run0(a4, "abc", "abc", 7, "abc");
run0(a4, 4294967294, 4294967294, 3, 4294967294);
run0(a4, "ab", "ab", 6, "ab");
run0(a4, 0, -1, 2, -0);
run0(a4, 0, "1", 6, 2.5);
run0(a4, 255.5, 255.5, 2, 255.5);
for (var i3 = 0; i3 < 4; i3++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(a5, 0, 0, 3, -2.75);
}
run0(a4, undefined, undefined, 3, undefined);
run0(a4, undefined, undefined, 5, undefined);
