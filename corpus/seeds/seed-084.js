// crankcase: assertions keep-code
var trace = 0;
var results = [];
function test0(o0, v1, v3) {
  o0.y = o0.x;
  var v6 = +v3;
  results.push(v6);
  var v0 = v1 + v1;
  var v2 = v1 && v3;
  var v7 = !v2;
  trace += v7;
  return [0 - v0, v2];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v4, v5) {
  var o1 = {x: 0, y: -1};
  try {
    record(test0(o1, v4, v5));
  } catch (e) {
    record(e.name);
  }
}
var hook0 = {valueOf: function () {
  trace = trace * 3 + 1 & 65535;
  return 0;
}};
var inputs0 = [hook0, 1.5, -1.5];
var inputs1 = [0.1, -1.5];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
inputs0.push(-0, -2147483647, 2.5, 0.49999999999999994, 1073741823.5);
inputs1.push(-0, NaN, 3, 4503599627370497, -16777216, -1, -0);
sweep0(16);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(16);
run0(-1.5, -2147483647);
run0(-9007199254740994, -9007199254740994);
run0(-1.5, -0);
run0(true, true);
run0(-2147483647, -2147483647);
run0(-1.5, -0);
run0(-1.5, 2147483647);
run0(-1.5, 1.5);
run0(-1.5, undefined);
run0(-1.5, -1.5);
run0(undefined, undefined);
run0(undefined, undefined);
run0(null, null);
