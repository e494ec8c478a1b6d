// crankcase: assertions keep-code
var results = [];
function test0(a1, v1) {
  var a0 = a1;
  var v0 = 1 / (v1 * v1);
  var v2 = -v0 + -v0;
  var v3 = -v0 + 2 + -0;
  var v4 = 1 / (v0 + 4);
  var v5 = v3 + v3 + v0;
  var v6 = 1 / +a1[1];
  var v7 = -v1 + -0;
  var v8 = +v6;
  return [a0[1], v2, v4, v5 | 0, v7, v8];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(a2, v9) {
  record(test0(a2, v9));
}
var a3 = [2, 3, 0, -3, 4, 2, 0];
var inputs0 = [a3];
var inputs1 = [4, 5, 3, 2];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
var a4 = [-18, 2, 1, 4, -2, -14];
var a5 = [1.5, 2.5, 0.5, -0.5, 0.1, 2.5];
var a6 = [13, -3, 4, 0, -2, 0, 32];
var a7 = [-8, 2, -1, 3, -3, -5, -2];
%PrepareFunctionForOptimization(test0);
sweep0(6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push([2.5, 2.5, -2.75, 2.5, 0.5, -2.75]);
inputs1.push(1073741824, -1073741824, 0, -1, -7, -2, 669438046);
sweep0(18);
Object.prototype[4] = -3;
Object.prototype[0] = 2;
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(18);
run0([100.5, -0, 9007199254740991, -2147483648.5, 4294967297, 255.5], 2);
run0(a4, 2);
run0(a3, false);
run0(a3, -0);
run0(a5, 4);
run0(a3, 2147483648);
run0(a6, 4);
run0(a7, 3);
run0(a3, -0.5);
run0(a3, 4294967294);
run0(a3, -0);
run0(a3, null);
