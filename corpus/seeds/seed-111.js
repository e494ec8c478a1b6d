// crankcase: assertions
var trace = 0;
var results = [];
var hook0 = {valueOf: function () {
  %DeoptimizeFunction(test0);
  return this;
}, toString: function () {
  trace = trace * 3 + 7 & 65535;
  return 17;
}};
var noop1 = Math.ceil;
var a0 = [];
var k0 = 2;
var t0 = new Uint32Array([3398857205, 2147483648, 2787000473, 4294967294, 4000000000, 2147483648]);
function test0(b0, o0, o1, v0) {
  "use strict";
  var v1 = (b0 & 1 ? o0 : o1)[v0 < 2 ? "x" : "x"];
  var v9 = trace << trace;
  b0 += v9;
  var o8 = {y: v1, pa: noop1};
  var h0 = {left: {next: o8, tag: o1.y}, right: {tag: ("" + (b0 ? a0 : a0)[k0])[k0], next: o8}};
  b0 = h0.left.next.y;
  results.push(results.push(h0.right.next));
  t0[v0]++;
  var v2 = o1.y;
  var v3 = +(hook0 - v1) >>> 0;
  var v4 = (hook0 | 0, v3) | 0;
  var v5 = (hook0 | 0, v3) * 2 | 0;
  return [v2, v4, v5];
}
var proto0 = Object.create(null);
proto0.x = 6;
proto0.y = 35;
proto0.z = 8;
delete proto0.z;
function record(result) {
  results.push(result);
  print(result);
}
function run0(b1, o2, v6) {
  var o3 = Object.create(proto0);
  try {
    record(test0(b1, o2, o3, v6));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [7, 0, 5, 2, 6, 1, 3];
var o4 = {x: 6, y: 5};
var o5 = Object.create(o4);
o5.x = 8;
var s0 = "\ud83d\ude00";
var noop0 = Math.clz32;
function C0(v7, v8) {
  this.x = s0;
  this.pa = noop0;
  this.pb = 0;
  this.pc = noop0;
  this.z = v8;
  if (trace++ % 3) return {x: v7, y: v8, z: +(v8 + o5.x || o4.y)};
  return 0;
}
var o6 = new C0(5, 6);
var proto1 = new C0(9, noop0);
var o7 = Object.create(proto1);
o7.x = 9;
var inputs1 = [o4, o5, o6, o4, o6, o7];
var inputs2 = [3, hook0, hook0, "1e3", hook0];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
try {
  proto1.extra = 2;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
try {
  new C0(2147483647, 8).z = hook0;
} catch (e) {
  record(e.name);
}
sweep0(6);
try {
  new C0(8, 8).pa = -1.5;
} catch (e) {
  record(e.name);
}
sweep0(6);
try {
  Object.freeze(proto0);
} catch (e) {
  record(e.name);
}
sweep0(6);
try {
  Object.defineProperty(o4, "y", {value: 6, writable: false, configurable: false});
} catch (e) {
  record(e.name);
}
sweep0(6);
try {
  Object.freeze(proto1);
} catch (e) {
  record(e.name);
}
sweep0(6);
try {
  %DeoptimizeFunction(test0);
} catch (e) {
  record(e.name);
}
sweep0(6);
