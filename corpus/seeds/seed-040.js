var trace1 = 0;
var trace = 0;
var results = [];
var fuse = -1;
var hook0 = {valueOf: function () {
  %DeoptimizeFunction(test0);
  return this;
}, toString: function () {
  if (fuse-- === 0) {
    %DeoptimizeFunction(test0);
  }
  return 100.5;
}};
function helper0(v3, b0, v5) {
  if (!(v3 < 1)) %DeoptimizeFunction(test0);
  if (trace1++ % 3 && trace1++ % 3) {
    var v4 = b0 & 4 ? !v5 | 0 || !!(v3 && hook0) : trace++ % 3 ? !v3 : b0 & 4 ? !v5 || v3 : v3 && hook0;
  }
  return v4;
}
%PrepareFunctionForOptimization(helper0);
var g0 = hook0;
var o0 = {x: 6, y: 8};
function test0(v1, b1) {
  var v0 = !(hook0 == v1) ? 1 : 2;
  var v2 = helper0(hook0 && v0, b1, helper0(v1 && hook0, b1, v0));
  var v6 = !!v1 | 0;
  var v7 = !helper0(v1 && hook0, b1, v0) | 0;
  v0 = (b1 & 4 ? !(hook0 + !v1) : b1 & 4 ? v7 : 3) | 0;
  var v8 = helper0(v2, b1, v6);
  v0 = -1.5;
  var v9 = helper0(v2, b1, v6);
  g0 = 2.5;
  o0.x = o0.y;
  g0 = -3;
  v6 = -2;
  g0 = -0.5;
  g0 = hook0;
  var v11 = !(hook0 == v7) ? 1 : 2;
  v2 = v11;
  v7 = 0.5;
  g0 = 22;
  g0 = 3;
  g0 = hook0;
  return [v0, 1 / v6, v7, v8 + (v6 && 8 + v9), v7];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v10, b2) {
  record(test0(v10, b2));
}
var inputs0 = [4, 2, null, 36];
var inputs1 = [7, 0, 5, -0, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(1, -7);
sweep0(15);
inputs0.push(-1, -1073741824, 1073741823);
sweep0(19);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
sweep0(19);
