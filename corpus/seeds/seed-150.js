// crankcase: gc-every=53
var results = [];
function read0(object) {
  "use strict";
  return object.y;
}
%PrepareFunctionForOptimization(read0);
function C0(v4, v5) {
  "use strict";
  this.x = v5;
  this.y = v4;
}
var o1 = new C0(7, 7);
function test0(v1, v2, o0, t0, s0, a0) {
  "use strict";
  for (var i0 = 0; i0 < 3; i0++) {
    var v0 = (v1 > v2 ? o0.y >>> 0 : v1 >>> (t0[1] >> 33)) * String.fromCharCode(t0[1]).length * s0.length;
    var v3 = read0(o1) ? 1 : 2;
    var v6 = String.fromCharCode(v3).length * v2;
    var v7 = s0.length | 0;
    results.push(v0);
    results.push(v6);
    v1 += v7;
  }
  a0[a0.length - 1] = undefined;
  a0[a0.length - 1] = "a" + v1;
  return v1;
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(v8, v9, o2, t1, s1, a1) {
  try {
    record(test0(v8, v9, o2, t1, s1, a1));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [0, -1];
var inputs1 = [0.5, 0.1, -0.5, 3.25];
var o3 = {qa: 0, qb: 0, qc: 0, qd: 0};
o3.x = 6;
o3.y = 5;
var o4 = {x: 1};
var o5 = new C0(5, 8);
var inputs2 = [o3, o4, o5];
var t2 = new Uint32Array([-1073741825, 3375401662, 4294967294, 4000000000, 1, 3679417628]);
var inputs3 = [t2, t2];
var inputs4 = ["\u00e9", "-1", "2"];
var a2 = [-1, 3, -1, undefined, undefined, 3];
a2.push(-2);
var a3 = [-2, 3, true, -2, 4, -1];
var inputs5 = [a2, a3];
function sweep0(count) {
  "use strict";
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length], inputs1[i1 % inputs1.length], inputs2[i1 % inputs2.length], inputs3[i1 % inputs3.length], inputs4[i1 % inputs4.length], inputs5[i1 % inputs5.length]);
  }
}
var t3 = new Uint8Array([4294967294, -2147483648, 3130220469, 3428881968, 2147483648, 4000000000]);
gc();
%PrepareFunctionForOptimization(test0);
sweep0(6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-8, 28, 0);
inputs1.push(-0, -0, 3, -0);
sweep0(10);
inputs0.push(-1073741824, 1);
inputs1.push(NaN, 0.1, 4294967297, 2.5);
inputs3.push(t3);
inputs5.push(a3);
sweep0(17);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(17);
run0(0, 0.1, o5, t2, "\u0000" + "2", a3);
run0(-1, 0.5, o5, t2, "a", a2);
run0("0", 3.25, o4, t2, "\u00e9", a2);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(17);
run0("0", 3.25, o4, t2, "\u00e9", a2);
