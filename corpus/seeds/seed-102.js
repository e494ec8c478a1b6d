// crankcase: keep-code
var results = [];
var i1 = 0;
var t0 = new Int16Array([8, 7, 3, 6, 2373475923, 3]);
var a0 = [0.5, 1.5, -2.75, 3.25, -2.75, 0.5];
function test0(v1, o0) {
  for (i1 = 0; i1 < 2; i1++) {
    t0[2 + i1] >>>= 4;
    var v7 = v1 - 0 >>> 0;
    a0.push(v7);
  }
  var v0 = (v1 & (2147483647 | v1)) * v1;
  var v2 = v1 | o0.y;
  var o1 = o0;
  o0 = o0;
  var v3 = o1.y | v1;
  var v4 = v2;
  var v5 = (3 << -1) + v0;
  return (results.push(o0) - o1.x ^ v3) + v4 + v5;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v6, o2) {
  record(test0(v6, o2));
}
var inputs0 = [2147483647, -1365383833, 0];
var proto0 = {qa: 0, qb: 0, qc: 0, qd: 0};
proto0.x = 3;
proto0.y = 9;
var o3 = Object.create(proto0);
o3.x = 3;
var proto1 = {x: 6, y: 3};
var o4 = {y: 9, x: 2};
o4.__proto__ = proto1;
var inputs1 = [o3, o4];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
var o5 = Object.create(o4);
o5.x = 5;
var o6 = Object.create(o5);
var noop0 = Math.floor;
var proto3 = {x: 4, pa: noop0, y: 2};
var proto2 = Object.create(proto3);
proto2.x = 8;
proto2.pa = noop0;
proto2.y = 8;
var o7 = {x: -2147483648, y: 8};
o7.__proto__ = proto2;
var proto4 = {x: 3};
proto4.x = 7;
var o8 = Object.create(proto4);
o8.y = 1;
var o9 = Object.create(proto2);
o9.y = 3;
var o10 = Object.create(proto0);
%PrepareFunctionForOptimization(test0);
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-2147483648, -2147483647, -1073741825, -744325763);
inputs1.push(o5);
sweep0(13);
Object.setPrototypeOf(proto0, {x: 7, pa: 0, y: 9});
proto1.x = 4294967295;
proto0.y = 4503599627370497;
sweep0(3);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
sweep0(13);
run0(-1365383833, o6);
run0(-1365383833, o7);
run0(0, o8);
run0(0, o9);
run0(2688066841, o4);
run0(1073741824, o4);
run0(2147483648, o3);
run0(-1365383833, o10);
run0(-2147483647, o4);
run0(-2147483648, o3);
run0(undefined, o4);
run0(undefined, o3);
