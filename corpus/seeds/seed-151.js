// crankcase: keep-code
var results = [];
var trace = 0;
var g0 = -2;
var fuse = -1;
var o0 = {};
o0.__defineGetter__("x", function () {
  if (fuse-- === 0) {
    g0 = -1073741825;
  }
  return NaN;
});
function f0(v3, v4) {
  return o0.x;
}
function test0() {
  var v0 = g0;
  var v1 = o0.x;
  var o1 = o0;
  var v2 = f0(o1.x, v0);
  var v5 = v2 - g0;
  var v6 = f0();
  var v7 = v5 * 7;
  var v8 = trace + 5;
  results.push(v6);
  v0 += v7;
  v1 = v8;
  return [v0, v1, o1.x];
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
try {} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  o0.__defineGetter__("x", function () {
    trace = trace * 3 + 4 & 65535;
    return 0.5;
  });
} catch (e) {
  record(e.name);
}
sweep0(2);
fuse = 1;
sweep0(2);
try {
  Object.defineProperty(o0, "x", {value: 33, writable: false, configurable: false});
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  delete o0.x;
} catch (e) {
  record(e.name);
}
%ClearFunctionFeedback(test0);
%PrepareFunctionForOptimization(test0);
sweep0(2);
%OptimizeFunctionOnNextCall(test0);
sweep0(2);
try {
  o0.x = Infinity;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(2);
