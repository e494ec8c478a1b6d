// crankcase: keep-code
var results = [];
var g0 = 2;
function test0(b0, v0) {
  g0 = -(-(b0 & 2 ? !!!g0 : !g0 * (v0 || -1 - v0)));
  g0 = 0.5;
  var v1 = g0;
  g0 = 100.5;
  var v2 = v0;
  var v3 = !(v0 && b0 & 1 ? !v2 : v0) * (g0 || v2);
  var v4 = !v2;
  var v5 = 1 / !v2;
  g0 = g0;
  v2 -= v0 && b0 & 1 ? !v2 : v0;
  return [v0, v1, v2, v3, v4, v5];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(b1, v6) {
  record(test0(b1, v6));
}
var inputs0 = [7, 0, 5, 2, 6, 1, 3];
var inputs1 = [9, 5];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(-8, -1073741824, 2147483647, -0, 0);
sweep0(19);
g0 = undefined;
sweep0(2);
run0(7, 5);
run0(4, 9);
run0(4, 5);
run0(4, 5);
run0(3, 5);
run0(3, 9);
run0(6, 3.25);
run0(5, 0.1);
run0(1, -2147483648);
run0(1, null);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(19);
run0(5, 0.1);
