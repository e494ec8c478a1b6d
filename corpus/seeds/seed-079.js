// crankcase: keep-code
var trace = 0;
var results = [];
var a2 = [16, -1, 4, -1, -12, 1];
a2.push(-4);
function helper0(o0, k1, o1, o2, o3) {
  o0.x = a2[k1 >> 1];
  var v5 = Math.imul(o1.x + o0.x, a2[0]);
  var v6 = o2.x + o3.x ? 1 : 2;
  return v5 - v6;
}
%PrepareFunctionForOptimization(helper0);
function helper1(a1, o4, v7, o5, o6, v8) {
  var v3 = a1[2];
  var v4 = Math.imul(helper0(o4, v7 + v3 & 7, o5, o5, o6), 1 / Math.clz32(v8));
  var v9 = a1[2];
  return Math.min(v4, 2147483647) + v9;
}
%PrepareFunctionForOptimization(helper1);
var grid = [[36, 576460752303427200, -885776103, 21, 4, -9007199254740994], [4294967295, 4294967297, Infinity, 4294967297, 2147483648, -0], [1, 14, -1, 3, 1, 2]];
function helper2(v15, o8, a4, k3, o9, v16) {
  (v15 > v15 ? a2 : o8 != o8 ? a4 : a4)[k3 + 1] = Math.min(a2[a2.length - 1], helper1(a4, o9, v15, o9, o9, o8.x));
  return v16;
}
%PrepareFunctionForOptimization(helper2);
function test0(a0, k0, v1, o7, a3, k2) {
  var v0 = a0[k0 - 1] + v1;
  if (v1 & 1) {
    a0[a0.length - 1] = v1 * -2;
  } else {
    var v2 = helper1(a2, o7, a0[4 - k0], o7, o7, k0);
    v1 += v2;
  }
  var v10 = a2[2];
  a3[2] = -18;
  var v11 = a2[k0 >> 1];
  o7.x = o7.x;
  grid[v1 & 1][k2] = a3[k0] + v11;
  var v12 = Math.imul(v1, 9007199254740992) + Math.imul(v1, 9007199254740992);
  var v13 = Math.imul(a2[a2.length] * o7.x, v12);
  if (trace++ % 3) {
    var v14 = helper1([-2.75, 1.5, -1.5, -0.5, 3.25, 1.5], o7, -1, o7, o7, v13);
    results.push(v14);
  } else {
    var v17 = a2[2];
    var v18 = v0 + v0 + v11;
    var v19 = Math.imul(helper1(a0, o7, o7.x, o7, o7, v17), (v17 !== 4 ? a3 : a0)[k2]);
    v13 = v18;
    results.push(v19);
  }
  return [v1, v0, v10, v12, v13];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(k4, v20, o10) {
  var a5 = [0, -1, 17, -2, 4, 6].slice(0);
  var a6 = [26, 3, -20, 10, 0, 0].slice(0);
  record(test0(a5, k4, v20, o10, a6, k4));
}
var inputs0 = [3, 3, 2];
var inputs1 = [1, 4, 6, 8, 9];
var proto4 = [1, 2];
proto4.x = -2147483648;
var proto3 = {x: 3};
proto3.__proto__ = proto4;
var proto2 = Object.create(proto3);
var proto1 = Object.create(proto2);
proto1.x = 1;
var proto0 = Object.create(proto1);
proto0.pa = 0.5;
proto0.x = 7;
var o11 = Object.create(proto0);
var o12 = Object.create(proto3);
var inputs2 = [o11, o12];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
var fuse = -1;
var o13 = {x: -3};
Object.defineProperty(o13, "x", {get: function () {
  if (fuse-- === 0) {
    record(proto3.x);
  }
  return ++trace;
}, set: function (value) {
  this.hidden = value;
}, enumerable: true, configurable: true});
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-2097152, 0, -8388608, 1, -268435456, -67108864, 1, 1100);
inputs1.push(-4, -1073741824, 29, -0, -5);
sweep0(19);
run0(8, 4, o11);
run0(3, 0, o12);
run0(-268435456, 9, o11);
run0(2, false, o12);
run0(3, undefined, o12);
run0(3, -1, o12);
run0(2, 4, o13);
run0(3, 4, o12);
run0(-1, 1, o11);
run0(3, Infinity, o11);
run0(3, -2147483648, o12);
