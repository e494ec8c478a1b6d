// crankcase: gc-every=3
var results = [];
var trace = 0;
var noop0 = Math.ceil;
var proto0 = {x: 2, pa: noop0};
var g0 = 1;
function test0(v0, s0, k0, v1, v2, o1) {
  if (String.fromCharCode(v0 >>> 31) > s0.substring(k0, (v0 >>> 0) + 4 >>> 0 <= v1 >>> 4 >>> 0)) {
    var o0 = Object.create(proto0);
    o0.x = v2 >>> 0;
    results.push(o0);
    results.push(results.push(o0));
  }
  var v3 = (o1.x >>> 3 > (v1 >>> 23 < -2) >>> 0) * -8;
  var v4 = Math.fround(s0.charCodeAt(k0 >> 1));
  var v5 = 0 + s0[1];
  var v6 = Math.round((s0.substring(k0, v0).substring(2 - k0, s0.charCodeAt(k0 >> 1)) >>> 0) + 28);
  o1.x = "ab" + v6;
  var v7 = Math.ceil(Math.min(s0[1], s0.charCodeAt(k0 >> 1)) >>> 3 > (trace++ % 3 ? ((v5 & 1 ? s0 : s0) >>> 32) + -1 > (o1.x >>> 0) % 2 ? Math.round(o1.x >>> 0) >>> 0 : o1.x >>> 1 >>> 3 >>> 0 : v3 >>> 4));
  var v8 = o1.x + o1.x;
  var v9 = Math.ceil(Math.min(s0[1], s0.charCodeAt(k0 >> 1)) >>> 3 > (trace++ % 3 ? ((v5 & 1 ? s0 : s0) >>> 32) + -1 > (o1.x >>> 0) % 2 ? Math.round(o1.x >>> 0) >>> 0 : o1.x >>> 1 >>> 3 >>> 0 : v3 >>> 4));
  g0 = v3 >>> 0;
  o1.x = trace++ % 3 ? undefined : g0 * 100.5;
  o1.x = false;
  o1.x = trace++ % 3 ? undefined : v0 * -1.5;
  return [v4, v7, v8, 1 / v9];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v10, s1, k1, v11, v12, o2) {
  record(test0(v10, s1, k1, v11, v12, o2));
}
var inputs0 = [-2147483648, 1073741824];
var inputs1 = ["2"];
var inputs2 = [2];
var inputs3 = [4294967294, 4294967294, 3936369423, 2, 4000000000];
var inputs4 = [2147483648, -3, NaN];
var o3 = {x: 9};
var o4 = {x: 3};
o4.x = 9;
var o5 = {x: 17592186040384};
var o6 = {qa: 0, qb: 0, qc: 0, qd: 0};
o6.x = 7;
var inputs5 = [o3, o4, o3, o5, o6];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length], inputs5[i0 % inputs5.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-929308886, 2147483647);
inputs2.push(0, 5, 0);
inputs3.push(0, 4294967295, 705838073);
inputs4.push("ab", "b", 1);
sweep0(12);
inputs0.push(2147483647, 1073741824);
inputs1.push("1e3");
inputs2.push(3, 9, -16777216, 2);
inputs3.push(-1073741825, -2147483648);
inputs4.push(-0, 2147483648);
sweep0(18);
run0(-2147483648, "2", 2, -2, NaN, o6);
gc();
record(o4.x);
proto0.x = 9;
sweep0(7);
