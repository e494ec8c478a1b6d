// crankcase: keep-code
var results = [];
function test0(o0, v2, v3) {
  var v0 = o0.x % 8 % 4;
  var v1 = 1 / Math.sqrt(v2) - Math.sqrt(v0) % v3;
  var v4 = Math.imul(1 / Math.sqrt(v2), Math.min(1));
  var v5 = Math.min(1 / Math.sqrt(v2), Math.min(1));
  var v6 = 1 / Math.sqrt(v5) > Math.floor(o0.y / (1 + Math.sqrt(v2)));
  var v7 = 1 / Math.imul(v5 - v6, v2) * Math.fround(o0.y);
  var v8 = Math.fround(v7) | 0;
  v7 = v1 % 5 | 0;
  v4 = Math.imul(v5, o0.x % 5 % 16);
  return [v4, v7, v8, 1 / Math.abs(v0)];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(o1, v9, v10) {
  try {
    record(test0(o1, v9, v10));
  } catch (e) {
    record(e.name);
  }
}
var o2 = {x: 3, pa: 0, y: 1};
var inputs0 = [o2];
var inputs1 = [-1.5, 0.1, -0.5];
var inputs2 = [2, 3, 2, 6, 6];
function sweep0(count) {
  "use strict";
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
var fuse = -1;
var o3 = {x: 8, y: 2};
Object.defineProperty(o3, "x", {get: function () {
  if (fuse-- === 0) {
    ({x: 3, pa: 0, y: -3}.pa = 1.5);
  }
  return 3;
}, set: function (value) {
  "use strict";
  if (fuse-- === 0) {
    record(o2.x);
  }
  this.hidden = value;
  return 7;
}, enumerable: true, configurable: true});
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(255.5, -0, 68719476299, 2147483648, 4294967294, 4503599627370497);
inputs2.push(-928381739, -6, -0, 3161074484, -8, 0, 58086, -2147483647);
sweep0(21);
run0(o2, -1, -1);
run0(o2, -0, 2);
run0(o2, 2.5, 2.5);
run0(o2, 4294967294, 3);
run0(o2, -0.5, -6);
run0(o2, 0.1, 6);
run0(o2, -5, -5);
run0(o3, 0.1, 3);
run0(o2, 0.1, 3);
run0(o2, NaN, NaN);
run0(o2, NaN, NaN);
