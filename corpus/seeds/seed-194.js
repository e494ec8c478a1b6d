// crankcase: keep-code
var trace = 0;
var results = [];
var g0 = -3;
var g1 = 21;
function test0(v1, v2, b0, o0) {
  var v0 = v1 - v2;
  g0 += v0;
  v0 = 0;
  if (v0 === -2147483647) {
    var v3 = -(-(b0 & 2 ? v2 + o0.x : 3));
    v1 += v3;
  } else {
    o0.x += g0;
  }
  g1 += 1;
  var v4 = (g0 || v1 - v2 || v1) | 0;
  var v5 = (trace++ % 3 ? -2147483647 : 1) + g0;
  var v6 = v1 < 1 ? g0 : v0;
  var v7 = -(-(g0 && v1 - v2 || o0.x));
  return v1 + v0 + v4 + v5 + v6 + v7 + o0.x;
}
var proto5 = {x: 4};
var proto4 = {};
proto4.__proto__ = proto5;
var proto3 = Object.create(proto4);
proto3.x = 28;
proto3.pa = 0;
var proto2 = Object.create(proto3);
var proto1 = Object.create(proto2);
var proto0 = Object.create(proto1);
proto0.x = 6;
function record(result) {
  results.push(result);
  print(result);
}
function run0(v8, v9, b1) {
  var o1 = Object.create(proto0);
  record(test0(v8, v9, b1, o1));
}
var inputs0 = [8, 6, 6];
var inputs1 = [6, 8, 8];
var inputs2 = [7, 0, 5, 2, 6, , 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
g0 = 2147483648;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(325284239, -2147483647, 0, -8192, 0, 139155458, -3);
inputs1.push(-0, -1073741824, 1, -5, 0);
sweep0(17);
run0(6, 6, 2);
run0(-0, 8, 5);
run0(6, 8, 6);
run0(6, 8, 7);
run0(-0, 6, 3);
run0(1073741824, 6, 6);
run0(6, 4294967297, 0);
run0(Infinity, Infinity, 5);
run0(undefined, undefined, 7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0(undefined, undefined, 7);
