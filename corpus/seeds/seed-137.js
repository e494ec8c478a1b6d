// crankcase: keep-code
var trace = 0;
var results = [];
var hook0 = {valueOf: function () {
  trace = trace * 3 + 6 & 65535;
  return this;
}, toString: function () {
  %DeoptimizeFunction(test0);
  return ++trace;
}};
var a6 = [1, 2, hook0, hook0, hook0, hook0];
function test0(a0, a1, k0, a2, o0) {
  a0[a0.length - 1] = a0[a0.length - 1];
  var v0 = Math.max(a1[k0], hook0);
  var v1 = Math.abs(a0.length | 0);
  a6[k0] = trace >>> 0;
  var v2 = a2[k0];
  v2 - o0.y | 0;
  var v3 = a0[a0.length - 1] | 0;
  o0 = o0;
  var v4 = a1[v1 - 0];
  a6[v1] = v3 >>> 0;
  return o0.x + v0 + v2 * 1 - v3 - v4 + o0.y;
}
var fuse = -1;
function record(result) {
  results.push(result);
  print(result);
}
function run0(k1, o1) {
  var a3 = [18, 4, -3, -2, 3, 4].slice(0);
  var a4 = fuse >= 0 ? a3 : a3.slice(0, 8);
  var a5 = fuse >= 0 ? a3 : a3.slice(0, 8);
  try {
    record(test0(a3, a4, k1, a5, o1));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [3];
var o2 = {x: 6, y: 2};
Object.defineProperty(o2, "y", {value: 3, writable: true, enumerable: false, configurable: true});
var o3 = Object.create(o2);
o3.x = 2;
var o4 = {y: 813202398, x: 5};
Object.defineProperty(o4, "y", {value: 3, writable: false, configurable: true});
var inputs1 = [o2, o3, o2, o4, o4];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
var o5 = {x: 1, y: -12};
Object.defineProperty(o5, "x", {value: 9, writable: true, enumerable: false, configurable: true});
var o6 = {y: 3};
Object.defineProperty(o6, "y", {value: 8, writable: false, configurable: false});
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
fuse = 0;
sweep0(5);
inputs0.push(40, 4, 21, 5, 5, 0, 6, 1);
inputs1.push(o4);
sweep0(15);
run0(3, o5);
run0(4, o2);
run0(3, o6);
run0(24, o2);
run0(9, o3);
run0(13, o3);
run0(4, o2);
