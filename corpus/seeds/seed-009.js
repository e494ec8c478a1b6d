var results = [];
var g0 = 0;
function helper0(t2, k1, v8, t3, k2) {
  var v6 = !t2[2] | 0;
  var v7 = t2[k1] - v8;
  var v9 = t3[k2 * 2] >>> 0;
  var v10 = !(3091142589 >= (v8 >>> 0) * 1) ? g0 : 0;
  return v6 + v7 + v9 + v10;
}
%PrepareFunctionForOptimization(helper0);
var t4 = new Uint8ClampedArray([7, 3, 4, 8, 4294967294, 3741175403]);
function helper1(v2, t1, k0, k3, t5, t6) {
  var v1 = v2 ? v2 : -2147483647;
  var v3 = 0 - t1[k0] >>> 0;
  var v4 = !v3 | 0;
  var v5 = helper0(t1, k3 + 1, t1[(-2147483647 >>> 0) % 2], t1, k0) >>> 0;
  var v11 = -(-helper0(t1, k0, helper0(t1, k0, t4[k3 >> 1], t1, k3), t1, (helper0(t5, k0, t4[4 - k3], t6, k3) >>> 0) % 4));
  return v1 - v4 - v5 + v11;
}
%PrepareFunctionForOptimization(helper1);
function helper2(k4, k5, t7) {
  var v0 = helper1(helper1(t4[k4], t4, (t4[k4] >>> 0) % 2, 0, t4, t4), t4, k5, k5, t7, t7);
  return v0;
}
%PrepareFunctionForOptimization(helper2);
function f0(v18, v19) {
  var v20 = g0 - v18;
  return v20 + v18;
}
var proto0 = {x: 9, y: 8};
var o0 = {x: 8, y: 6};
o0.__proto__ = proto0;
function test0(t0, k6, t8, k7, t9, b0) {
  t0[4] = helper1(t0[t0[(t4[k6] >>> 0) % 5]], t0, 0, k6 + 2, t4, t8) >>> 0;
  for (var i2 = 0; i2 < (b0 & 3); i2++) {
    helper1(k6, t4, 1, k7, t0, t9);
    b0 = f0(32, i2);
  }
  helper2(k7 * 2, 0, t8);
  var v21 = o0.y;
  b0 = v21;
  var v12 = b0 & 2 ? g0 : t8[k6];
  var v13 = !t8[0];
  var v14 = g0 >>> 0 | 0;
  var v15 = 0 - (b0 & 4 ? t8[k7 + 2] : 8);
  var v16 = (v13 === g0 ? t9[2 + k6] : 0) | 0;
  var v17 = (b0 & 2 ? v13 == g0 && b0 & 2 ? 0 + t9[(2 >>> 0) % 5] : !t9[k7 + 2] : 7) >>> 0;
  return [v12, v13, v14, v15, v16, v17];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(t10, k8, t11, b1) {
  record(test0(t10, k8, t11, k8, t10, b1));
}
var inputs0 = [t4];
var inputs1 = [-1, 2];
var t12 = new Uint32Array([3303678473, 3212290582, 16, 3934648790, 2147483648, 2147483647]);
var t13 = new Float64Array([-0, -Infinity, -0, -0, NaN, -0]);
var t14 = new Float64Array([-0, -10000000000000000000, 3.4028236e+38, NaN, 9007199254740992, -Infinity]);
var inputs2 = [t12, t13, t14];
var inputs3 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
var k9 = 3;
for (var i1 = 0; i1 < 3; i1++) {
  record(helper1(t4[k9 - 2], t12, i1, 3, t12, t4));
}
%PrepareFunctionForOptimization(test0);
Object.defineProperty(o0, "y", {get: function () {
  return this.hidden;
}, set: function (value) {
  this.hidden = value;
}, enumerable: true, configurable: true});
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(3, 5, 5, 4);
sweep0(15);
inputs1.push(6, 3);
sweep0(22);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(22);
