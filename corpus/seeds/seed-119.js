// crankcase: keep-code
var results = [];
var trace = 0;
var g0 = 2;
var noop0 = Math.sqrt;
function method0(v4, v5) {
  "use strict";
  return this.x;
}
function C0(v2, v3) {
  this.x = v2;
}
function test0(a0, a1, k0, o0) {
  a0[a1[k0] & 7] = 0.1;
  g0 = noop0;
  var v0 = g0;
  var v1 = (o0.m(undefined, v0--), (new C0(o0.x, g0).x, g0)) >= v0;
  var v6 = o0.m(a0[k0], v0);
  var v7 = g0 * 16777619 < -2;
  var v8 = Math.max(2 >> v1, o0.m(g0, o0.x));
  return [v0, v6, v7, v8, k0];
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(a2, a3, k1, o1) {
  try {
    record(test0(a2, a3, k1, o1));
  } catch (e) {
    record(e.name);
  }
}
var a4 = new Array(2);
a4[4] = 0;
var a5 = [Infinity, 0, -0, Infinity, NaN, 4503599627370497];
var inputs0 = [a4, a5];
var a6 = new Array(2);
a6[0] = -0.5;
var a7 = [0, null, 32, 2, , ,];
a7.push(-4);
var inputs1 = [a6, a7];
var inputs2 = [3];
var proto0 = new C0(9, noop0);
var o2 = Object.create(proto0);
var fuse = -1;
var o3 = {m: method0};
Object.defineProperty(o3, "x", {get: function () {
  if (fuse-- === 0) {
    %DeoptimizeFunction(test0);
  }
  return "-0";
}, set: function (value) {
  "use strict";
  trace = trace * 3 + 4 & 65535;
  this.hidden = value;
  return 7;
}, enumerable: true, configurable: true});
var o4 = {m: method0, x: 3};
var proto1 = new C0(3, 8);
var o5 = Object.create(proto1);
o5.x = 1;
var inputs3 = [o2, o3, o4, o2, o5];
function sweep0(count) {
  "use strict";
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
function method1(v9, v10) {
  "use strict";
  this.x = v9;
  return -2;
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
try {
  C0.prototype = {x: 7, m: method0};
} catch (e) {
  record(e.name);
}
sweep0(5);
try {
  C0.prototype = {m: method0, x: 3};
} catch (e) {
  record(e.name);
}
sweep0(5);
try {
  proto0.x = " 7 ";
} catch (e) {
  record(e.name);
}
sweep0(5);
try {
  o4.x = noop0;
} catch (e) {
  record(e.name);
}
sweep0(5);
try {
  Object.defineProperty(a7, 1, {value: 3, writable: false});
} catch (e) {
  record(e.name);
}
sweep0(5);
try {
  proto1.m = method1;
} catch (e) {
  record(e.name);
}
sweep0(5);
try {
  o4.x = 9007199254740992;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(5);
try {
  g0 = -0;
} catch (e) {
  record(e.name);
}
sweep0(5);
try {
  %DeoptimizeFunction(test0);
} catch (e) {
  record(e.name);
}
sweep0(5);
try {
  new C0(6, 3).x = "4294967295";
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(5);
fuse = 1;
sweep0(5);
try {
  proto1.x = undefined;
} catch (e) {
  record(e.name);
}
sweep0(5);
try {
  %DeoptimizeFunction(test0);
} catch (e) {
  record(e.name);
}
sweep0(5);
