// crankcase: keep-code
var results = [];
function test0(v1, v2, v7, b0) {
  var v0 = (v1 << v2) + (v1 << v2);
  var v3 = Math.clz32(v1 << v2 ^ v1 << v2);
  var v4 = Math.sqrt(v1--);
  var v5 = 1 / (v3 >> 1);
  var v6 = 1 / (v7 &= v5, v0);
  var v8 = 1 / (v5 >> 10);
  var v9 = 1 / (v1-- << v6);
  var v10 = 0 % -7;
  v7 /= v7;
  var v11 = 0 % -7;
  v7 = ~~v4 | 0;
  if (b0 & 4) gc();
  return [v1, v7, v4, v8, v9, v10, v11];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v12, v13, v14, b1) {
  record(test0(v12, v13, v14, b1));
}
var inputs0 = [64, 128, 8, 4];
var inputs1 = [64, 1, -1073741824, -2147483648];
var inputs2 = [1, 31, 19];
var inputs3 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
inputs0.push(1073741824, undefined, 36, -0, false, "\ud83d\ude00", 2);
inputs1.push(1073741824, 4, undefined, -0);
inputs2.push(-1, -0, -134217728, -5, -6, -2, -8, 1);
sweep0(23);
gc();
gc();
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(23);
run0(128, -0, 1, 0);
run0(128, 3, 19, 6);
run0(8, 3055743862, 19, 6);
run0(64, -1073741824, 31, 5);
run0(64, 4294967297, 1, 7);
run0(4, 16, 19, 0);
run0(4, -2147483648, 19, 7);
run0(4, "a longer piece of text", 1, 6);
run0(2.5, 2.5, 2.5, 5);
run0(Infinity, Infinity, Infinity, 7);
run0(Infinity, Infinity, Infinity, 6);
