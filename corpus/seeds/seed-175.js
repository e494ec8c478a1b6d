// crankcase: gc-every=11 assertions keep-code
var results = [];
var t1 = new Float64Array([68719474370, 140737488355294, NaN, 70368744173065, -0, NaN]);
var s0 = "\u20acx";
var g0 = -2;
var o0 = {x: 3, y: -0.5};
function test0(b0, v0, t0, k0, a0, k1) {
  "use strict";
  if (b0 & 1 || (b0 & 4 || v0 > (b0 & 2 ? v0 ? t0 : t1 : t0)[k0])) {
    var v1 = 0 + a0[k1 + 2];
    if (b0 & 1) {
      a0[2 - k1] = s0 <= "4294967295";
    }
    var v2 = 0 + a0[k1 + 2];
    var v3 = s0 | 0;
    g0 = v1;
    v0 = o0.x;
    v0 += v3;
  }
  v0 -= g0;
  g0 *= g0;
  var k2 = k1;
  t1[k1 * 2] |= t0[k1 - 2];
  a0[a0.length - 1] += +o0.x;
  a0[2 - k1] = 38;
  var v4 = a0[k1];
  a0[k1 + 2] = -2;
  a0[k1 + 1] = 1;
  return v0 + v4;
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(b1, v5, t2, k3, a1) {
  try {
    record(test0(b1, v5, t2, k3, a1, k3));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [7, 0, 5, 2, 6, 1, 3];
var inputs1 = [1, -2];
var inputs2 = [t1];
var inputs3 = [3, 3, 3];
var a2 = [23, -3, -13, 1, 3, 40];
a2[1500] = -3;
var a3 = [1, 2, -2, 3, 3, -1];
a3.push(0);
var inputs4 = [a2, a3];
function sweep0(count) {
  "use strict";
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length]);
  }
}
var a4 = [-2, 2, -2, 3, 28, 29];
var t3 = new Float64Array([-Infinity, 4503599627370497, NaN, NaN, 3.4028236e+38, 1.7976931348623157e+308]);
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(-1, 0, -5, -1073741823, 650703261, -9);
inputs3.push(1, 9, 3, 4, -33554432, -3, 3201376404, 6);
sweep0(23);
try {
  g0 = -0;
} catch (e) {
  record(e.name);
}
try {
  record(o0.x);
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  g0 = false;
} catch (e) {
  record(e.name);
}
try {
  g0 = 144170808;
} catch (e) {
  record(e.name);
}
sweep0(3);
run0(5, 1, t1, 3, a2);
run0(1, 1, t1, 2, a3);
run0(2, -5, t1, 3, a3);
run0(2, 1, t1, 3, a4);
run0(4, -2, t1, 3, a3);
run0(2, -2, t3, 3, a3);
run0(7, -3, t1, 3, a2);
run0(2, 22, t1, 3, a3);
run0(2, undefined, t1, 3, a3);
run0(1, NaN, t1, 3, a2);
