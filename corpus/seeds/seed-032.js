var results = [];
function test0(a0, k0, v0, v2, v3, s0) {
  a0[k0] += v0 > 3;
  var v1 = 1 / (a0[1] - (v0 == 3));
  a0[1] = v2 > v3;
  var v4 = (v3 > 0) + (typeof 2.5 > s0);
  var v5 = v3 > 0;
  var v6 = 1 / (v5 > v4);
  var v7 = (v5 > 2) * (v6 != 3 == 24);
  var v8 = typeof (s0 + "-1" == s0 + s0) == s0 | 0;
  var v9 = typeof a0[0] > String.fromCharCode(s0 == typeof (s0 + "-1" == s0 + s0)) == (String.fromCharCode(a0.length) == typeof (v6 == 4));
  var v10 = (s0 > s0) * v5;
  var v11 = typeof (s0 <= "") + s0 == s0 | 0;
  return v1 - v5 + v7 + v8 + v9 + v10 + (v11 + (a0[k0] - a0[k0])) - "4294967295";
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(a1, k1, v12, v13, v14, s1) {
  record(test0(a1, k1, v12, v13, v14, s1));
}
var a2 = [3, 3, undefined, -13, -1, undefined];
var a3 = [true, null, 16, 4, undefined, undefined];
var inputs0 = [a2, a3];
var inputs1 = [6, 3];
var inputs2 = [-0.5, 0.1, -2.75, 3, -2];
var inputs3 = [0, -1, Infinity, 2.5];
var inputs4 = [1.5, 1.5];
var inputs5 = [" 7 ", "\u20acx", "-1"];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length], inputs5[i0 % inputs5.length]);
  }
}
function retrain0() {
  %ClearFunctionFeedback(test0);
  %PrepareFunctionForOptimization(test0);
  sweep0(7);
  %OptimizeFunctionOnNextCall(test0);
}
var a4 = [0.5, 2.5, -0.5, 1.5, -0.5, -1.5];
var a5 = [-11, 4, 23, -1, 2, -5, 26];
%PrepareFunctionForOptimization(test0);
sweep0(7);
a3[1] = "\ud83d\ude00";
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0(a3, 3, NaN, 2.5, 1.5, " 7 ");
retrain0();
run0(a2, 6, -2, "0", 1.5, "\u20acx");
retrain0();
run0([1.5, 1, -0.5, -1, 11, 0.5], 3, 0.1, 0, 1.5, "-1");
retrain0();
run0(a3, 6, -1, Infinity, 1.5, "-1");
retrain0();
run0(a4, 3, -0.5, 2.5, 1.5, "\u20acx");
retrain0();
run0(a2, 6, 0.1, -1, 1.5, "-1");
retrain0();
sweep0(7);
inputs1.push(6, -3, -2);
inputs2.push(undefined, -0, " 7 ");
inputs3.push(undefined, -0, -712397358);
inputs4.push(-0, -0);
sweep0(13);
inputs0.push(a5);
inputs1.push(-33554432, 7);
inputs2.push(-0, "0", "-1");
inputs3.push("-1", "a longer piece of text", -0);
inputs4.push(-0, 2147483648, -2147483648.5, Infinity);
sweep0(19);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(19);
