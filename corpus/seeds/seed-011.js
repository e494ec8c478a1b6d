// crankcase: deopt-every=13 assertions keep-code
var results = [];
var t0 = new Uint8ClampedArray([-2, -4, 4000000000, 3882834821, 1, 3]);
var g0;
var o0 = {x: 9, y: 32};
var a0 = [2, 15, -18, 4, -2, 35];
var s0 = "\u00e9";
var noop0 = Math.ceil;
var o1 = {y: 9, pa: noop0};
function helper0(v11) {
  return v11 + String.fromCharCode(v11) - (String.fromCharCode(v11) + v11);
}
%PrepareFunctionForOptimization(helper0);
function read0(object) {
  return object.y;
}
%PrepareFunctionForOptimization(read0);
var h0 = {};
Object.seal(h0);
read0(h0);
read0(h0);
function helper1(v12) {
  "use strict";
  o0.y = g0;
  g0 = +helper0(v12);
  o0.y = +read0(o1);
  return o0.missing;
}
%NeverOptimizeFunction(helper1);
function test0(k0) {
  "use strict";
  var v0 = t0[k0 + 1];
  var v7 = Math.max(g0 >> 32, v0);
  g0 = o0.y;
  g0 += v7;
  var v10 = Math.max(g0 >> 32, v0);
  g0 = +String.fromCharCode(helper0(v10));
  var v4 = Math.max(g0 >> 32, v0);
  var v5 = a0.length + o0.y;
  var v6 = Math.min(~~o0.y, v0);
  results.push(v4);
  v0 = v5;
  results.push(v6);
  var v9 = s0.charAt(v4 * 2).charAt(v4).length * o0.y;
  results.push(v9);
  var v1 = t0[k0];
  t0[k0 + 1] = 3;
  t0[k0] = v0;
  var v2 = g0;
  var v8 = o0.y + o0.y;
  v7 = v8;
  var v3 = o0.y;
  return [v0, v1, v2, v3];
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(k1) {
  try {
    record(test0(k1));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [2, 3];
function sweep0(count) {
  "use strict";
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length]);
  }
}
var t1 = new Float64Array([-0.5, -0.5, NaN, -1.5, 0.1, 9007199254740992]);
var t2 = new Int32Array([4, 2, 3, 4, 2260407974, 3972271032]);
%PrepareFunctionForOptimization(test0);
sweep0(4);
try {
  o0.x = 2.5;
} catch (e) {
  record(e.name);
}
%ClearFunctionFeedback(test0);
%PrepareFunctionForOptimization(test0);
sweep0(3);
%OptimizeFunctionOnNextCall(test0);
try {
  g0 = 1e+21;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  t0 = t1;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  t1[5] = -0;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(2);
try {
  o0.extra = 3;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  g0 = 0.49999999999999994;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  ({x: 7, y: 2.5}.y = true);
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  t1[1] = -Infinity;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  delete o0.y;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  delete o0.y;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  t0[2] = 0.1;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  g0 = -0;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  t1 = t2;
} catch (e) {
  record(e.name);
}
sweep0(2);
