// crankcase: gc-every=3 keep-code
var trace = 0;
var results = [];
function helper0(a1, v5, v6, v9) {
  "use strict";
  var v3 = a1[0] % a1[0] | 0;
  var v4 = (v5 !== v5) * (v6 || v3);
  var v7 = (typeof a1[0] != "number") * v3;
  var v8 = v3 !== v3;
  return v4 + v7 + v8 + (v6 - v9);
}
%PrepareFunctionForOptimization(helper0);
var g0 = -2;
function helper1(v15, o1, o2, a4, o3) {
  v15 = (trace++ % 3 ? o1 : o2).x / -2 * helper0(a4, -2147483648, o3.x, 2147483647);
  return v15 + g0;
}
%PrepareFunctionForOptimization(helper1);
function helper2(a2, a3, v10, k0, o0, v13) {
  var v2 = helper0(a2, a3.length, a3[1], +helper0(a2, a3[1], a2[1], v10)) | 0;
  var v11 = a2[k0 * 2] * o0.x;
  var v12 = 1 / helper0(a2, a2[k0 * 2], v10, v13 != undefined);
  var v14 = 1 / helper1(v10, o0, o0, v2 & 1 ? a3 : a2, o0);
  return v2 + v11 + v12 + v14;
}
%PrepareFunctionForOptimization(helper2);
var noop0 = Math.floor;
var o6 = {x: noop0};
var t0 = new Float64Array([1073741823.5, 8796093022159, 576460752303427500, -Infinity, -1, -0]);
function test0(a0, k1, k2, o4, o7, b0) {
  "use strict";
  var v0 = a0.length | 0;
  var v1 = helper0(a0, v0, v0, a0[k1]) < helper2(a0, a0, 36, k2, o4, +helper0(a0, v0, v0, a0[k1]));
  var o5 = trace++ % 3 ? {x: g0} : o6;
  var v16 = o5.x;
  o6.x++;
  o5.x = !(o5.y - b0 + -2147483647);
  var v17 = o5.x;
  var v18 = o5.x;
  o7.x = v16 / -3 * o4.x;
  var v19 = o5.x;
  var v20 = (b0 & 1 ? v18 != undefined : helper1(o5.x, o7, o5, a0, o4)) * k2;
  var v21 = helper0(b0 & 2 ? a0 : a0, v17, v18, o4.x) / -7;
  var v22 = -7 / helper0(b0 & 2 ? a0 : a0, v17, v18, o4.x);
  t0[(t0[v22 & 3] - v22 >>> 0) % 4] = (v0 & 1 ? t0 : t0)[(-(o6.y && o7.x) >>> 0) % 4];
  var v23 = -1 != 64;
  return [v1, v17, v18, v19, v20, v21, v22, v23];
}
var fuse = -1;
function record(result) {
  results.push(result);
  print(result);
}
function run0(a5, k3, o8, b1) {
  var o9 = fuse >= 0 ? o8 : o6;
  try {
    record(test0(a5, k3, k3, o8, o9, b1));
  } catch (e) {
    record(e.name);
  }
}
var a6 = new Array(2);
a6[2] = -0.5;
var a7 = [null, null, -2, true, 1, true];
var inputs0 = [a6, a7];
var inputs1 = [7];
var o10 = {pa: noop0, x: 33};
var inputs2 = [o6, o10];
var inputs3 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
try {
  Number.prototype.x = 17;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
fuse = 1;
sweep0(2);
inputs0.push(a7);
inputs1.push(-2, 4, 9, -536870912, 1, -0, 3, 0);
sweep0(19);
fuse = 0;
sweep0(2);
fuse = 0;
sweep0(2);
run0(a6, 7, o10, 7);
run0(a7, 7, o6, 5);
run0(a6, -268435456, o10, 6);
run0(a6, 7, o10, 5);
run0(a6, 7, o6, 1);
run0(a7, 7, o6, 1);
