// crankcase: gc-every=5 keep-code
var results = [];
function test0(o0, v0, o1, b0) {
  o0.z = 0.5;
  (Math.min(2147483647, o1.z) < v0 ? o0 : o1).z = 3.25;
  var v1 = b0 & 4 ? b0 & 2 ? 1 / Math.max(v0, b0) : 9 : 5;
  return v1 + v0;
}
var proto0 = {x: 9, y: 9};
function record(result) {
  results.push(result);
  print(result);
}
function run0(v2, b1) {
  var o2 = Object.create(proto0);
  var o3 = Object.create(proto0);
  record(test0(o2, v2, o3, b1));
}
var inputs0 = [8, 2];
var inputs1 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
var fuse = -1;
var noop0 = Math.sqrt;
%PrepareFunctionForOptimization(test0);
sweep0(9);
gc();
gc();
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
delete proto0.x;
sweep0(2);
Object.setPrototypeOf(proto0, {x: 4, y: 2, z: 21});
sweep0(2);
proto0.x = -0;
sweep0(2);
Object.setPrototypeOf(proto0, {x: 8, y: 5, z: 4});
sweep0(2);
Object.setPrototypeOf(proto0, {x: 7, y: 3});
sweep0(2);
delete proto0.x;
sweep0(2);
Object.defineProperty(proto0, "x", {get: function () {
  return this.hidden;
}, set: function (value) {
  if (fuse-- === 0) {
    Object.setPrototypeOf(proto0, {x: 2, y: 3, z: 4, pa: noop0});
  }
  this.hidden = value;
  return 7;
}, enumerable: true, configurable: true});
sweep0(2);
proto0.extra = -1;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(2);
Object.defineProperty(proto0, "y", {get: function () {
  return this.hidden;
}, set: function (value) {
  this.hidden = value;
}, enumerable: true, configurable: true});
sweep0(2);
proto0.z = undefined;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(2);
