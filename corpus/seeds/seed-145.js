// crankcase: tier=optimized keep-code
var results = [];
var g0;
var o0 = {x: -1.5};
function test0(v0) {
  g0 = g0 / -1 | 0;
  o0.x = 9007199254740991;
  g0 = v0;
  var v1 = g0;
  return [v1, o0.x];
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(v2) {
  try {
    record(test0(v2));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [2, -2147483648];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length]);
  }
}
var o1 = {x: 100.5};
Object.preventExtensions(o1);
%PrepareFunctionForOptimization(test0);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
try {
  g0 = undefined;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  o0 = o1;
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
  Object.defineProperty(globalThis, "x", {value: -1, writable: false, configurable: true});
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(2);
try {
  Object.defineProperty(o1, "x", {get: function () {
    return 0;
  }, set: function (value) {
    "use strict";
    this.hidden = value;
  }, enumerable: true, configurable: true});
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
