// crankcase: keep-code
var results = [];
var g0 = -3;
function test0(b0) {
  var v0 = 1 / (1.5 >>> 1);
  var v1 = ((1.5 >>> 1) % 8 >>> 7 | 0) - v0;
  var v2 = v0 >>> 0 | 0;
  var v3 = g0 >>> 4 | 0;
  var v4 = (4 >>> 33) * -1 * 1;
  var v5 = v3 % (1 == v3 ? 1 : v4 >>> 0) >>> 0;
  var v6 = ((v3 % (1 == v3 ? 1 : v4 >>> 0) >>> 3 >>> 0) + 0) * -1;
  var v7 = (((v4 >>> 1) / 8 >>> 30 >>> 4) + v5) * -1;
  g0 = (0 + (((v4 >>> 1) / 8 >>> 30 >>> 4) + v5 >>> 0) >>> 30) % 16;
  var v8 = 1 / (b0 & 1 ? 4 : g0 >>> 3);
  var v9 = 0 - (g0 >>> 33);
  var v10 = (v0 >>> v5 % v2) + 4;
  return (v0 >>> 0) + v1 + v6 + v7 * 1 + (v8 + 0) - v9 + v10;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(b1) {
  record(test0(b1));
}
var inputs0 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
g0 = -0;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(19);
g0 = undefined;
g0 = -0;
sweep0(2);
run0(0);
run0(0);
run0(0);
run0(0);
run0(0);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(19);
run0(0);
