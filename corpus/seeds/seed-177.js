// crankcase: keep-code
var results = [];
var a0 = [-2, true, 10, 2, true, undefined];
Object.preventExtensions(a0);
var g0 = 2;
var g1 = 3;
function test0(v0, b0, a1, k0, o0, o1) {
  a0[1] = v0;
  a0[2] = g0 || v0;
  if (b0 & 1) {
    a1[k0] = g1;
    a0[((o0 != o1) >>> 0) % 3] = v0;
  }
  g0 = o1.x < -0;
  return v0 >= v0;
}
var noop0 = Math.abs;
var proto0 = {gone: 0};
proto0.x = 8;
proto0.pa = noop0;
proto0.pb = 0;
delete proto0.gone;
function record(result) {
  results.push(result);
  print(result);
}
function run0(v1, b1, k1) {
  var a2 = [4, 2, -1, 8, 1, 25].slice(0);
  var o2 = Object.create(globalThis);
  var o3 = Object.create(proto0);
  try {
    record(test0(v1, b1, a2, k1, o3, o3));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [-2.75, 3.25];
var inputs1 = [7, 0, 5, 2, 6, 1, 3];
var inputs2 = [6];
function sweep0(count) {
  "use strict";
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
try {
  g0 = null;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
try {
  g1 = undefined;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
sweep0(2);
try {
  proto0.extra = 2;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  g0 = 512;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  g1 = 4000000000;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  delete a0[0];
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  delete globalThis.x;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  globalThis.x = null;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  g1 = undefined;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  Object.defineProperty(globalThis, "x", {value: 10, writable: false, configurable: true});
} catch (e) {
  record(e.name);
}
sweep0(2);
proto0.x = "-1";
delete proto0.x;
g0 = "b";
sweep0(2);
try {
  delete a0[4];
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  Object.defineProperty(globalThis, "x", {value: 21, writable: false, configurable: true});
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  g0 = undefined;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  a0.length = 4;
} catch (e) {
  record(e.name);
}
sweep0(2);
