// crankcase: keep-code
var trace = 0;
var results = [];
var g0 = -4194304;
var noop0 = Math.sqrt;
var o0 = {};
o0.pa = noop0;
var proto0 = {};
var o1 = Object.create(proto0);
o1.x = 8;
var a0 = [4, null, -17, true, 2, null];
var k0 = 2;
var t0 = new Float64Array([-0, 35184372084303, -0, -1, 9007199254740991, -0]);
function helper0() {
  return 2;
}
%PrepareFunctionForOptimization(helper0);
function read0(object) {
  return object.x;
}
%PrepareFunctionForOptimization(read0);
var h0 = {x: -2147483647};
h0.__defineGetter__("x", function () {
  return 1;
});
read0(h0);
read0(h0);
function test0(v1, b0) {
  "use strict";
  var v6 = !v1;
  v1 += v6;
  var v7 = -1 * t0[k0];
  helper0();
  results.push(v7 | 0);
  var v0 = 0 + (v1 >>> 0) >>> 0 & -1;
  var v2 = (v1 >>> 0 < g0 >>> 0) * (o0.x || 2147483648);
  var v5 = !v2;
  g0 = v5;
  var v3 = ((b0 & 4 ? v1 >>> 0 : 9) ^ o0.x) >> 0;
  var v8 = v1 && v1 || (-1872532026 || 64);
  if (trace++ % 3) {
    t0[k0] = -2;
  } else {
    v1 = 1;
  }
  v5 += v8;
  var v9 = v1 && v1;
  v1 = read0(o0) - v3;
  results.push(v9);
  a0[4 - k0] = v1 && v1 || (-1872532026 || 64);
  g0 ^= o1.x;
  return [v0, v2, v3, o0.x ^ (b0 & 4 ? v1 >>> 0 : 9)];
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(v4, b1) {
  try {
    record(test0(v4, b1));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [-2.75, 0.1, -1.5];
var inputs1 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  "use strict";
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-2147483647, NaN, -2147483649, -0);
sweep0(17);
try {
  ({x: 9}.x = 1152921504606848000);
} catch (e) {
  record(e.name);
}
try {
  ({}.pa = 2.5);
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  proto0.x = 2147483647;
} catch (e) {
  record(e.name);
}
try {
  o0.x = -1329807817;
} catch (e) {}
try {
  proto0.x = 5;
} catch (e) {
  record(e.name);
}
sweep0(3);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(17);
run0(-0, 5);
run0(-0, 0);
run0(-2.75, 2);
run0(NaN, 5);
run0(0.1, 7);
run0(-1.5, 3);
run0(4000000000, 1);
run0("0x10", 0);
run0(-2.75, 7);
run0(-0, 6);
var hook0 = {valueOf: function () {
  %DeoptimizeFunction(test0);
  return 100.5;
}};
run0(false, 6);
run0(hook0, 6);
run0(null, 6);
