// crankcase: keep-code
var trace = 0;
var results = [];
function method0(v8, v9) {
  this.y = v8;
  return -5;
}
function method1(v10, v11) {
  return this.y <= (v11 % -2147483648 | 0);
}
var o3 = {m: method1, x: 2, y: 7};
var k1 = 2;
function test0(o0, v1, t0, k0, o1, t1) {
  var v0 = o0.x;
  v1 /= t0[k0];
  var v2 = o0.x;
  var v3 = (o1.m(o1.m(v2, t0[k0]), t0[k0]) >>> 0) + 2 | 0;
  var v4 = (o1.m(o1.m(v2, t0[k0]), t0[k0]) >>> 0) + 2;
  var v5 = t1[k0 + 2];
  var v6 = t1[3 - k0];
  t1[k0] = 1;
  var v7 = t1[k0 + 2];
  var o2 = trace++ % 3 ? {m: method0, x: -3, y: t1[k0], z: 27} : o3;
  var v12 = o2.z;
  o3.z = (v12 ? v7 < 0 ? o1.m(v2, t0[k0]) >>> 0 : t0[k0] >>> 0 >>> o2.m(v12, 0 + (o0.z >>> v1)) : ((trace++ % 3 ? (o1.m(v2, t0[k0]) / v12 >>> 0) / 3 ? o2.m(t1[k1], t0[k0]) >>> 0 : t0[0] : (v3 >>> 0) / 641 >>> 10) == 2) >>> 1) / 1000000007;
  var v13 = o2.z;
  var v14 = o1.m(o2.m(12, (t1[0] + 14) % v0), t0[0]) ? 1 : 2;
  var v15 = (k1 % 641 | 0) >>> 0;
  var o4 = Object.create(globalThis);
  var v16 = o1.m(~~(o1.m(o2.m(12, (t1[0] + 14) % v0), t0[0]) >>> 0), o4.z / v2) ? 1 : 2;
  var v17 = o2.m(v12, v4) % 7 | 0;
  return [v1, t1[0], v2, v3, v5, v6, v13, v14, v15, v16, v17];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(o5, v18, t2, k2, t3) {
  try {
    record(test0(o5, v18, t2, k2, o5, t3));
  } catch (e) {
    record(e.name);
  }
}
var noop0 = Math.floor;
function C0(v19, v20) {
  this.m = method0;
  this.x = Math.floor(v20 / -7);
  this.pa = 0;
  this.pb = 0;
  this.pc = noop0;
  this.pd = noop0;
  this.pe = noop0;
  this.y = 1 / Math.floor(v20 / -7) || v20;
  this.z = v20;
}
var proto0 = new C0(3, 8);
function method2(v21, v22) {
  return this.z;
}
var o6 = Object.create(proto0);
o6.m = method2;
o6.x = 7;
o6.y = 5;
o6.pa = 0;
o6.z = 4;
var o7 = Object.create(proto0);
var inputs0 = [o6, o7];
var inputs1 = [-3, 2];
var t4 = new Float32Array([NaN, 5e-324, 1.7976931348623157e+308, 5e-324, -Infinity, -0]);
var inputs2 = [t4];
var inputs3 = [3];
var t5 = new Uint8ClampedArray(0);
var inputs4 = [t5];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length]);
  }
}
function method3(v23, v24) {
  this.z = v23;
  return 21;
}
function method4(v25, v26) {
  return 1 / this.y;
}
function method5(v27, v28) {
  v28 = t4[k1];
  return v28 ^ this.z ^ 1 / (37 >>> 4 ? 1 : 2);
}
var o8 = {m: method1, y: 2, z: 8};
var t6 = new Float64Array([0, -0, -0, -2147483648.5, 4294967295, NaN]);
var t7 = new Uint32Array(4);
var o9 = {qa: 0, qb: 0, qc: 0, qd: 0};
o9.x = 7;
o9.y = 7;
o9.z = 3;
o9.m = method3;
%PrepareFunctionForOptimization(test0);
sweep0(4);
try {
  C0.prototype = {m: method0, x: 9, y: 3, z: 2};
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(32, 558072431, 0, -3, -1763800610, -4, -1, -9);
inputs3.push(-0, 2, -2, 4, 4);
sweep0(12);
try {
  proto0.m = method3;
} catch (e) {
  record(e.name);
}
try {
  proto0.m = method4;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  t5[1] = 4503599627370497;
} catch (e) {
  record(e.name);
}
try {
  proto0.m = method5;
} catch (e) {
  record(e.name);
}
try {
  C0.prototype.x = -0;
} catch (e) {
  record(e.name);
}
sweep0(2);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(12);
run0(o6, 2, t4, 3, t5);
run0(o8, 2, t4, 3, t5);
run0(o7, 2, t4, -2, t5);
run0(o6, 2, t4, 3, t6);
run0(o6, 2, t7, 3, t7);
run0(o7, -8, t4, 3, t5);
run0(o9, -3, t4, 3, t5);
run0(o6, 2, t6, 3, t5);
run0(o6, -3, t4, 3, t7);
run0(o6, undefined, t4, 3, t5);
run0(o6, NaN, t4, 3, t5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(12);
run0(o6, -3, t4, 3, t7);
