// crankcase: deopt-every=35
var results = [];
var g0 = 3;
var buffer = new ArrayBuffer(48);
var t0 = new Uint8ClampedArray(buffer, 8, 6);
t0[1] = 4294967295;
var t1 = new Float64Array([4294967296, -0, NaN, 4294967297, -1, Infinity]);
var a0 = [3];
var s0 = "-0";
var k1 = 3;
function helper0(o0) {
  var v1 = g0;
  var v2 = o0.y;
  var v3 = t0[4];
  var v9 = t0[2];
  if (a0.pop() >= s0.charAt(k1).length) {
    g0 = 2;
  } else {
    results.push(v9);
  }
  return v1 + v2 + v3 - t0[2];
}
%PrepareFunctionForOptimization(helper0);
var o1 = {x: 9};
Object.defineProperty(o1, "y", {get: function () {
  g0 = 1.5;
  return -14;
}, set: function (value) {
  this.hidden = value;
}, enumerable: true, configurable: true});
var g1 = 2;
var k0 = 2;
var fuse = -1;
var g2 = 1;
var noop0 = Math.floor;
var hook0 = {valueOf: function () {
  if (fuse-- === 0) {
    Object.setPrototypeOf(o1, {x: g2, pa: noop0, y: -3});
  }
  return 2;
}};
function test0() {
  "use strict";
  var v0 = helper0({x: o1.y, y: o1.y});
  var v4 = g1 / 1;
  var v5 = 1 / (-t0[t0[4 - k0] & 3] != g0);
  var v6 = 1 / -(hook0 + 0);
  var v7 = t0[1] + (hook0 - 0);
  var v8 = helper0(o1);
  return [v0, v4, v5, v6, v7, v8];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0() {
  try {
    record(test0());
  } catch (e) {
    record(e.name);
  }
}
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0();
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
try {
  Object.defineProperty(o1, "x", {value: 6, writable: false, configurable: true});
} catch (e) {
  record(e.name);
}
sweep0(2);
var f0 = Math.sqrt;
try {
  Object.setPrototypeOf(o1, {x: noop0, y: 4});
} catch (e) {
  record(e.name);
  try {
    t1[0] = hook0;
  } catch (e) {
    record(e.name);
  }
  try {
    g0 = -9007199254740994;
  } catch (e) {
    record(e.name);
  }
  try {
    noop0 = f0;
  } catch (e) {
    record(e.name);
  }
  record(e.name);
}
sweep0(2);
try {
  k0 = -2;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(2);
try {
  t0[0] = -0;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  g1 = -1538435845;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(2);
try {
  g2 = hook0;
} catch (e) {
  record(e.name);
}
sweep0(2);
