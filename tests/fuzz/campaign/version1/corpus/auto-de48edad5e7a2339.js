// crankcase: gc-every=5 assertions keep-code
var results = [];
function test0(o0) {
  var v0 = o0.x;
  var v1 = o0.y;
  for (var i0 = 0; i0 < 4; i0++) {
    if (i0 === 0) %OptimizeOsr();
    v1 >>= 8;
  }
  v0 >>= 1;
  return [v0, v1];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(o1) {
  try {
    record(test0(o1));
  } catch (e) {
    record(e.name);
  }
}
function method0(v2, v3) {
  return 0 - this.x;
}
var o2 = Object.create(globalThis);
o2.m = method0;
o2.x = -2;
o2.y = 8;
var o3 = {m: method0, x: 8, y: 1};
Object.freeze(o3);
var inputs0 = [o2, o3];
function sweep0(count) {
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(4);
try {
  Object.defineProperty(globalThis, "y", {value: 0, writable: false, configurable: true});
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
try {
  Object.setPrototypeOf(o2, {m: method0, y: 7, x: 2});
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  Object.freeze(o3);
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
sweep0(2);
try {
  Object.defineProperty(globalThis, "x", {value: 23, writable: false, configurable: true});
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  Object.freeze(o2);
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  o2.extra = 0;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(2);
try {
  delete globalThis.y;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  Object.defineProperty(globalThis, "x", {value: 2, writable: false, configurable: true});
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
  Object.defineProperty(globalThis, "y", {value: 13, writable: false, configurable: true});
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  Object.defineProperty(globalThis, "x", {value: -2, writable: false, configurable: true});
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(2);
