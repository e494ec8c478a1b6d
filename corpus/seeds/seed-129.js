// crankcase: keep-code
var results = [];
function test0(b0, v0, v1, v2, o1, v4) {
  "use strict";
  var o0 = {x: 0};
  var h0 = {left: {next: o0, tag: (b0 & 4 ? 2 < 1 ? v0 >>> v1 : 3 >>> (v2 >>> 0) + 0 : 5) >= 3}, right: {tag: v2, next: o1}};
  var h1 = {tag: v0};
  h1.self = h1;
  var v3 = (v4 >>> 0 < 13) >>> 0 | 0;
  var v5 = ((v4 >>> 0 < 13) >>> 0) + Math.imul(b0 & 1 ? h1.self.tag >>> 0 < 0.1 ? h1.self.tag >>> 0 < 0.1 ? v2 >>> 0 : b0 & 4 ? (v2 >>> 0) * 0 >>> 0 : 0 + (v2 >>> 0) : v4 >>> 1 : 6, 3);
  var v6 = o0.x;
  o0.x <<= 0;
  var v7 = o0.x;
  var v8 = ((h0.left.next.x >>> 0 >>> 0) + h0.left.next.x >>> 0 ^ (-1073741824 >>> 0) + v6) * Math.abs(v6);
  var v9 = (h0.left.next.x >>> 0 >>> 0) + h0.left.next.x >>> 0 ^ (-1073741824 >>> 0) + v6;
  var v10 = ((v1 >>> -1) + v9 >>> 0 | 0) >>> 0;
  var h2 = {tag: (v9 === 4 ? v7 >>> 2 >>> v10 >>> v9 : v10 >>> 0) !== 0};
  h2.self = h2;
  return [h0.left.next.x, h0.right.next.x, h1.self.tag, v3, v5, v7, v8, h2.self.tag];
}
var proto1 = {};
var proto0 = {x: 1};
proto0.__proto__ = proto1;
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(b1, v11, v12, v13, v14) {
  var o2 = Object.create(proto0);
  try {
    record(test0(b1, v11, v12, v13, o2, v14));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [7, 0, 5, 2, 6, 1, 3];
var inputs1 = [4, 1];
var inputs2 = [3, -2147483648, 2147483647];
var inputs3 = [-2, -1];
var inputs4 = [-1.5, 2.5, 0.5, -0.5, -0.5];
function sweep0(count) {
  "use strict";
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
try {
  proto1.x = undefined;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(2147483647, -1073741823, 33, -3);
inputs2.push(2147483647, 1976160417, -1073741825, -2147483647, -1, 625954212);
inputs3.push(-1073741823, 3929792636, -1073741824, 1, 4294967295, -9, -1);
inputs4.push(-0, 0, 16777217, -0.25, 0.1, -0.5, Infinity, -0);
sweep0(17);
run0(1, 30, -2147483648, -1, -0.5);
run0(1, 4, 2147483647, -1, 0.5);
run0(7, 2147483647, 2147483647, 2147483647, 2147483647);
run0(2, 1, 3, -2, -0.5);
run0(6, 4, 3, -1, -0);
run0(0, -0, 2147483647, -2, -0.5);
run0(0, -6, 2147483647, -1, 0.5);
run0(6, -2147483648, -2147483648, -2147483648, -2147483648);
run0(5, null, null, null, null);
