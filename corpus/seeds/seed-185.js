var results = [];
var trace = 0;
function test0(o0, v1) {
  "use strict";
  var v0 = o0.x;
  o0.x = 0.5;
  o0.x = 4294967296;
  o0.x = 2.5;
  for (var i0 = 0; i0 < (v1 & 3); i0++) {
    results.push(o0.x);
    o0.x = 1.5;
  }
  return v0;
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(o1, v2) {
  try {
    record(test0(o1, v2));
  } catch (e) {
    record(e.name);
  }
}
function C0(v3, v4) {
  this.x = v3;
}
C0.prototype.x = 4;
var o2 = new C0(1073741824, 1073741824);
var o3 = {qa: 0, qb: 0, qc: 0, qd: 0};
o3.x = 3;
var inputs0 = [o2, o3];
var inputs1 = [3.25, 1.5];
function sweep0(count) {
  "use strict";
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length], inputs1[i1 % inputs1.length]);
  }
}
var fuse = -1;
%PrepareFunctionForOptimization(test0);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
try {
  Object.defineProperty(globalThis, "x", {get: function () {
    if (fuse-- === 0) {
      o2.extra = -1;
    }
    return undefined;
  }, set: function (value) {
    "use strict";
    trace = trace * 3 + 2 & 65535;
    this.hidden = value;
    return 7;
  }, enumerable: true, configurable: true});
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  new C0(1, 2).x = 2;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  new C0(1, 5).x = false;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  globalThis.x = undefined;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  Object.defineProperty(globalThis, "x", {get: function () {
    return this.hidden;
  }, set: function (value) {
    "use strict";
    if (fuse-- === 0) {
      o2.x = undefined;
    }
    this.hidden = value;
    return 7;
  }, enumerable: true, configurable: true});
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  Object.defineProperty(globalThis, "x", {value: 4, writable: false, configurable: true});
} catch (e) {
  record(e.name);
}
sweep0(2);
fuse = 1;
sweep0(2);
try {
  Object.defineProperty(o2, "x", {get: function () {
    trace = trace * 3 + 2 & 65535;
    return 100.5;
  }, set: function (value) {
    "use strict";
    trace = trace * 3 + 1 & 65535;
    this.hidden = value;
    return 7;
  }, enumerable: true, configurable: true});
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  Object.defineProperty(globalThis, "x", {value: 3, writable: false, configurable: true});
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  record(o2.x);
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  Object.defineProperty(globalThis, "x", {value: -8, writable: false, configurable: true});
} catch (e) {
  record(e.name);
}
sweep0(2);
