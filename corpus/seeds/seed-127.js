var results = [];
var g0 = 2;
function test0() {
  var v0 = g0;
  var v1 = g0;
  var v2 = v0;
  var v3 = g0;
  g0 = Math.max(v0, Math.imul(1, Math.ceil(0)));
  v3 += 1 / Math.imul(Math.abs(4), v0);
  var v4 = g0;
  var v5 = Math.max(v4, 4);
  var v6 = 1 / Math.max(v0, Math.max(g0, v1)) + v3;
  var v7 = 1 / Math.max(v5, v2);
  var v8 = 1 % Math.clz32(g0);
  var v9 = g0;
  g0 += Math.imul(v8, -1);
  var v10 = g0;
  var v11 = g0;
  v4 = Math.min(Math.clz32(g0) / 1, -1073741823) !== Math.max(v6, 0);
  var v12 = v6;
  return [v0, v3, v4, v5 | 0, v6, Math.max(v7, Math.imul(Math.imul(v3, g0), 2)), v9, v10, v11 + v12];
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
g0 = null;
%DeoptimizeFunction(test0);
sweep0(4);
g0 = -0;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(11);
sweep0(18);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(18);
