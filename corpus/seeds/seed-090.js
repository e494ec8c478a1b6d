// crankcase: gc-every=5 keep-code
var trace = 0;
var results = [];
var g0;
var fuse1 = -1;
var hook1 = {valueOf: function () {
  trace = trace * 3 + 4 & 65535;
  return "ab";
}};
var hook0 = {valueOf: function () {
  if (fuse1-- === 0) {
    g0 = hook1;
  }
  return -2;
}};
function test0(s0, k0, v1, v2, s1, o0) {
  var v0 = typeof 1 + (s0.substring(k0, v1) + s0) === v2;
  var v3 = s1.charAt(2) + s0 + o0.y;
  var v4 = (s0 + v2 + s1).charCodeAt((v3 >>> 0) % 4) + k0;
  g0 = v4 >>> 0;
  var v8 = s1 + (v3 + v2) ? 1 : 2;
  o0.y = hook0 < v0;
  results.push(v8);
  var v5 = s1 + (v3 + v2) + String.fromCharCode(s1.charCodeAt(0));
  return [-(-v0), v3, v4, v5];
}
var proto3 = Object.create({pa: 0, x: 4});
var proto2 = {y: 5};
proto2.__proto__ = proto3;
var proto1 = Object.create(proto2);
var proto0 = Object.create(proto1);
function record(result) {
  results.push(result);
  print(result);
}
function run0(s2, k1, v6, v7) {
  var o1 = Object.create(proto0);
  record(test0(s2, k1, v6, v7, s2, o1));
}
var inputs0 = ["2", "2", "2"];
var inputs1 = [2];
var inputs2 = [1, 6, 9, 8, 2];
var inputs3 = [28, 2, -3, 0];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
proto0.x = 2.5;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(0, 4, 2, -2097152, -134217728, 7, -33554432);
inputs2.push(1022148479, 1073741823, 0, -170573565, 36, -2048, -1073741823);
inputs3.push(0, -8, 602531917, -1073741824, -536870912, -859123465, -2147483647, -1404304505);
sweep0(15);
run0("2", 2, 6, 0);
run0("0x10" + "0x10", 2, 8, -3);
run0("2", 2, "abc", "abc");
run0("2", 2, 9, 2);
run0("2", 2, 0, -3);
run0("2", 2, 4503599627370497, 4503599627370497);
run0("0x10", 2, 9, 28);
run0("2", -2, 9, 0);
run0("2", 2, -1, -1);
run0("2", 2, -2147483648, -2147483648);
var fuse = -1;
run0("2", 2, 0, -0);
record(proto1.y);
Object.defineProperty(proto0, "y", {get: function () {
  if (fuse-- === 0) {
    proto1.y = -3;
  }
  return 14;
}, set: function (value) {
  this.hidden = value;
}, enumerable: true, configurable: true});
run0("2", 2, -0, -0);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(15);
run0("2", 2, -1, -1);
