// crankcase: gc-every=53 assertions keep-code
var results = [];
var g0 = -3;
var a1 = [0, 27];
var k2 = 3;
var g1 = -1;
function helper0() {
  a1.push(g1 / -2);
  return k2 != undefined !== undefined;
}
%PrepareFunctionForOptimization(helper0);
function helper1(b0, t1, a0, k0, k1, t2) {
  var v3 = a0[k0];
  !!g0 !== undefined && (g0 = Math.min(typeof (a1[k1] ^ a1[2]) === "boolean" ? Math.abs(t1[~~-1 & 3]) !== undefined ? (a1[k1] & 1) >>> 0 >>> 0 : (typeof (a1[k1] & 1) === "boolean" ? t2 : t2)[k0 + 1] + 1 >>> 0 : (typeof 23 === "object") >>> 4, typeof 3 === "string" ? t2[k2] : 2 & 255));
  var v4 = a0[k0];
  helper0();
  return v3 + v4 - t1.length % 3;
}
%PrepareFunctionForOptimization(helper1);
function helper2(a2, k3) {
  return typeof a2[k3] === "boolean";
}
%PrepareFunctionForOptimization(helper2);
function f0(v8, v9) {
  return v8;
}
var s0 = "";
function test0(t0, b1, t3) {
  var v0 = Math.min(t0[2], 1);
  var v1 = helper0();
  var v5 = Math.round(b1 & 4 ? helper0() : t0[2]);
  var v6 = Math.round(helper1(b1, t0, a1, 1, 2, t0));
  if (v6 >>> 0 !== -2.75) %DeoptimizeFunction(test0);
  g1 += t3[0] !== undefined ? v5 : v6;
  var v2 = f0(+(s0 + v6).charCodeAt("\ud83d\ude00".charCodeAt(v6)), +s0.charCodeAt(v6));
  v6 += v2;
  var v7 = Math.min(v5 != undefined ? v0 & 1 ? v6 << (t3[0] !== undefined ? v5 : v6) | v6 >>> 32 - (t3[0] !== undefined ? v5 : v6) : helper1(b1, t3, a1, 0, 2, t0) : v1, v6);
  return [t0[0], v0, v5, v7, (v6 << (t3[0] !== undefined ? v5 : v6) | v6 >>> 32 - (t3[0] !== undefined ? v5 : v6)) % 3 | 0];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(t4, b2) {
  record(test0(t4, b2, t4));
}
var t5 = new Uint32Array([2147483647, -1, -11, 4294967295, 2147483648, -1897490688]);
var inputs0 = [t5];
var inputs1 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
var t6 = new Float64Array([100.5, 255.5, 0.49999999999999994, 255.5, 0, -0]);
var t7 = new Float64Array([NaN, 3.25, NaN, -2147483649, 0, -0]);
var t8 = new Int32Array([3, 1, 5, 2, 818330030, 4000000000]);
var t9 = new Uint32Array(5);
%PrepareFunctionForOptimization(test0);
sweep0(9);
a1[0] = -0;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(21);
g1 = 255.5;
sweep0(2);
run0(t5, 2);
run0(t5, 5);
run0(t6, 7);
run0(t7, 5);
run0(t5, 1);
run0(t8, 3);
run0(t9, 1);
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(t5, 4);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(21);
run0(t5, 4);
