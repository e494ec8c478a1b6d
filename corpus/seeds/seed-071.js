// crankcase: keep-code
var results = [];
var o0 = {x: 4, y: 6};
function helper0(v1, o1, v2) {
  (v1 != 4 ? o1 : o1).x = o1.y / v1;
  o0.x = v1;
  return v2 % 3;
}
%PrepareFunctionForOptimization(helper0);
var o2 = {x: 1, y: 6};
var proto0 = {x: 3, y: 10};
var g0 = 2;
var g1 = 4;
function helper1(v3, v4) {
  o0.y = helper0(v3, o0, v4);
  o2.x = helper0(v3, Object.create(proto0), g0);
  g0 = v3;
  o0.y = helper0(g1, o0, o2.x);
  return g0;
}
%PrepareFunctionForOptimization(helper1);
function helper2(b0) {
  (b0 & 2 ? o0 : o0).x = helper1(g0, g1);
  g0 = 2.5;
  var v5 = helper0(o0.y, {y: 2}, g0);
  var v6 = helper0(o0.y, {y: 2}, g0);
  return (v5 ^ v6) + o0.y;
}
%PrepareFunctionForOptimization(helper2);
function test0(b1) {
  var v0 = helper2(b1);
  var v7 = o2.y;
  g0 = g0;
  return v0 + v7;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(b2) {
  try {
    record(test0(b2));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length]);
  }
}
for (var i1 = 0; i1 < 3; i1++) {
  try {
    record(helper2(0));
  } catch (e) {
    record(e.name);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
try {
  proto0.x = 100.5;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  proto0.y = -0;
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
  globalThis.x = -0;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  record(proto0.x);
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  ({y: 8, x: 1}.pa = 0.1);
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  globalThis.y = 1.5;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  Object.defineProperty(globalThis, "y", {value: 4, writable: false, configurable: true});
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(2);
try {
  g0 = 0;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  Object.defineProperty(proto0, "y", {value: 1, writable: false, configurable: true});
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(2);
