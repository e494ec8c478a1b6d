// crankcase: deopt-every=7 assertions keep-code
var results = [];
var g0 = 4;
var g1 = -2;
var g2 = 0;
function helper0() {
  var v3 = g1;
  g1 = g1 - 1.5 + (g0 - 128);
  var v4 = g1;
  var v5 = Math.fround(Math.pow(0, 0));
  return v3 + v4 + v5;
}
%PrepareFunctionForOptimization(helper0);
function helper1() {
  return helper0();
}
%PrepareFunctionForOptimization(helper1);
function test0() {
  var v0 = 0;
  g0 = -0;
  var v1 = g0--;
  var v2 = g0;
  g1 = (g0 = (g0 += v1, v1), g1);
  return [v2 ? v0 : helper0(), v2, g0];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0() {
  record(test0());
}
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0();
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(16);
g1 = -0;
g1 = 3588299571;
g1 = -0;
sweep0(2);
run0();
run0();
run0();
run0();
run0();
run0();
