// crankcase: deopt-at=48 keep-code
var trace1 = 0;
var trace = 0;
var results = [];
function test0(a0, k0, o0, v0, a1, a2) {
  a0[k0] = a0[1];
  o0.x = Math.floor(v0 / (a1[1] % a2[k0]));
  var v1 = a0[Math.max(a2[a2[o0.x & 7] & 7], a2[a1[a1[k0 + 1] & 7] & 1]) & 7];
  return a1[0] + v1;
}
var a4 = new Array(5);
a4[0] = 0.5;
var k2 = 2;
function C0(v2, v3) {
  var v4 = (trace++ % 3 ? Math.max(Math.floor(v2 / v3), a4[2]) || a4[4] : trace++ % 3 ? Math.min(v2, Math.clz32(v2 / v3)) : 1 / Math.min(Math.min(a4[a4[-2147483647 & 3] % v2 & 7], v3), Math.min(a4[a4[-2147483647 & 3] % v2 & 7], v3))) + Math.max(a4[1], a4[2 + k2]);
  v3 += v4;
}
var proto0 = new C0(-2147483647, 889468548);
function record(result) {
  results.push(result);
  print(result);
}
var t0 = new Uint8Array([4294967295, 4000000000, 4294967295, 2147483648, -7, 4294967295]);
function run0(k1, v5) {
  var a3 = [14, -3, -1, -13, -2, 4].slice(0);
  var o1 = Object.create(proto0);
  var a5 = [3, 37, -12, 1, 3, 4].slice(0);
  var a6 = [1, 3, 33, 1, , 2, -3];
  for (var i1 = 0; i1 < 2; i1++) {
    try {
      record(test0(a3, k1, o1, v5, a5, a6));
    } catch (e) {
      record(e.name);
    }
    var v6 = t0[v5 & 3];
    var v7 = trace1;
    results.push(v6);
    a5 += v7;
    a3 = trace;
  }
}
var inputs0 = [3];
var inputs1 = [0.1, 2.5, 100.5];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
var fuse = -1;
%PrepareFunctionForOptimization(test0);
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
try {
  Object.defineProperty(proto0, "x", {get: function () {
    trace = trace * 3 + 8 & 65535;
    return 0;
  }, set: function (value) {
    this.hidden = value;
  }, enumerable: true, configurable: true});
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  Object.defineProperty(proto0, "x", {get: function () {
    if (fuse-- === 0) {
      delete a4[1];
    }
    return 11;
  }, set: function (value) {
    this.hidden = value;
  }, enumerable: true, configurable: true});
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(3);
try {
  Object.defineProperty(proto0, "x", {get: function () {
    if (fuse-- === 0) {
      delete a4[1];
    }
    return 0;
  }, set: function (value) {
    this.hidden = value;
  }, enumerable: true, configurable: true});
} catch (e) {}
sweep0(3);
try {
  C0.prototype.x = undefined;
} catch (e) {
  Object.defineProperty(proto0, "y", {get: function () {
    trace1 = trace1 * 3 + 1 & 65535;
    return 2;
  }, set: function (value) {
    this.hidden = value;
  }, enumerable: true, configurable: true});
  record(e.name);
}
sweep0(3);
try {
  proto0.extra = 0;
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  Object.defineProperty(proto0, "x", {get: function () {
    return this.hidden;
  }, set: function (value) {
    this.hidden = value;
  }, enumerable: true, configurable: true});
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  proto0.__defineGetter__("x", function () {
    if (fuse-- === 0) {
      Object.setPrototypeOf(a4, [3, -1, -3, -1, 35, -1, 3]);
    }
    return 3;
  });
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  k2 = 21;
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  k2 = 32;
} catch (e) {
  record(e.name);
}
sweep0(3);
