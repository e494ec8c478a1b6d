// crankcase: deopt-at=57 keep-code
var results = [];
function test0(a0, a1, k0, o0, a2, o1) {
  var v0 = a0[1];
  a1[1] = 0.5;
  var v1 = a0[1];
  var v2 = a1.length | 0;
  a0[3 - k0] = 1;
  var v3 = a0[k0 + 2];
  a0[k0 + 1] = 39;
  var v4 = a0[k0 - 1];
  var v5 = a1.length | 0;
  var v6 = a0[(0 >>> 0) % 3];
  a1[(0 >>> 0) % 3] = 100.5;
  var v7 = a0[(([a0[(v5 >>> 0) % 5], v6, v4].map(function (v8, i0) {
    return k0;
  })[1] ^ [a0[(v5 >>> 0) % 5], v6, v4].map(function (v8, i0) {
    return k0;
  })[1] >> 28) >>> 0) % 4];
  o0.x = 2147483647;
  var v9 = (v6 >> a2[([a0[(v5 >>> 0) % 5], v6, v4].map(function (v8, i0) {
    return k0;
  })[1] >> 28 >>> 0) % 2]) / 1;
  var v10 = a0.slice(k0).length;
  var v11 = a0.slice(k0).length;
  var v12 = o0.x;
  o1.x = a1[1] & v1 ^ -2 | 0;
  var v13 = o0.x;
  return [v0, v1, v2, v3, v4, v7, v9, v10, v11, v12, v13, a1[(v5 >>> 0) % 5] && a1.indexOf(3, 0)];
}
var fuse = -1;
function record(result) {
  results.push(result);
  print(result);
}
function run0(k1, o2, o3) {
  var a3 = [4, 0, 20, -11, 1, 4, 2].slice(0);
  var a4 = fuse >= 0 ? a3 : a3.slice(0, 8);
  var a5 = fuse >= 0 ? a3 : a3.slice(0, 8);
  record(test0(a3, a4, k1, o2, a5, o3));
}
var inputs0 = [3];
var proto0 = {x: 2, pa: 0};
var o4 = Object.create(proto0);
var noop0 = Math.fround;
var proto1 = {qa: 0, qb: 0, qc: 0, qd: 0};
proto1.pa = noop0;
var o5 = Object.create(proto1);
o5.x = 4;
var inputs1 = [o4, o4, o5];
var proto2 = Object.create(o5);
var o6 = Object.create(proto2);
var proto3 = {qa: 0, qb: 0, qc: 0, qd: 0};
proto3.x = 3;
proto3.pa = 0;
var o7 = Object.create(proto3);
o7.x = 4;
var inputs2 = [o6, o7];
function sweep0(count) {
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length], inputs1[i1 % inputs1.length], inputs2[i1 % inputs2.length]);
  }
}
var proto4 = {x: 2, pa: noop0};
proto4.__proto__ = proto1;
var o8 = Object.create(proto4);
var o9 = {qa: 0, qb: 0, qc: 0, qd: 0};
o9.x = 9;
o9.pa = 0;
o9.pb = 0;
var o10 = {qa: 0, qb: 0, qc: 0, qd: 0};
o10.x = 9;
%PrepareFunctionForOptimization(test0);
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
fuse = 0;
sweep0(3);
inputs0.push(0, 1, 4, 6, 5, -1048576, 3);
inputs2.push(o8);
sweep0(19);
Object.setPrototypeOf(o4, {});
sweep0(3);
fuse = 0;
sweep0(3);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
sweep0(19);
run0(5, o4, o6);
run0(3, o9, o6);
run0(-1048576, o4, o6);
run0(3, o10, o10);
run0(3, o5, o7);
