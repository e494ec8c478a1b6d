// crankcase: keep-code
var trace2 = 0;
var trace1 = 0;
var trace = 0;
var results = [];
var fuse = -1;
var o0 = {x: 9, y: 1};
Object.defineProperty(o0, "x", {get: function () {
  return this.hidden;
}, set: function (value) {
  trace = trace * 3 + 4 & 65535;
  this.hidden = value;
  return 7;
}, enumerable: true, configurable: true});
var fuse1 = -1;
var hook0 = {valueOf: function () {
  if (fuse1-- === 0) {
    o0.y = 1;
  }
  return this;
}, toString: function () {
  trace1 = trace1 * 3 + 6 & 65535;
  return 0;
}};
var a0 = [-1, -2, -1, -1, 0, 4, 4];
function test0(v0, t0, k0, b0) {
  if (v0 === 1) {
    var v1 = o0.y >>> 21;
    v0 += v1;
  }
  var v2 = t0[k0];
  if (b0 & 4) {
    var v5 = v2 >>> 0;
    if (trace2++ % 3) {
      a0 = a0;
    } else {
      v2 = v2 > v5;
    }
    t0[k0 + 2] = (hook0 >>> 1 !== v2 >>> 0) / o0.y - 0;
  }
  t0[k0] = t0[k0];
  o0.x = v0;
  var v3 = t0[k0];
  return [v0, v3];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v4, t1, k1, b1) {
  record(test0(v4, t1, k1, b1));
}
var inputs0 = [-2, -3];
var t2 = new Uint8ClampedArray([4000000000, 4294967294, 2147483648, -1073741825, 2392256045, 2147483647]);
var inputs1 = [t2];
var inputs2 = [3];
var inputs3 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
var noop0 = Math.abs;
var proto1 = {y: noop0};
proto1.x = noop0;
var proto0 = Object.create(proto1);
var o1 = Object.create(proto0);
var t3 = new Uint32Array([4000000000, -3, 4294967295, 4013544418, -2, 4000000000]);
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
fuse = 0;
sweep0(2);
inputs0.push(-1, -1073741823, -4, 0, -0, 33554431, -8, -3);
inputs2.push(1, 5, 3, 7);
sweep0(21);
o0 = o1;
Object.defineProperty(o0, "x", {get: function () {
  return this.hidden;
}, set: function (value) {
  if (fuse-- === 0) {
    o0.x = -0;
  }
  this.hidden = value;
  return 7;
}, enumerable: true, configurable: true});
record(proto1.y);
sweep0(2);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(21);
run0(2.5, t2, 3, 6);
run0(-3, t2, 3, 3);
run0(-2147483647, t2, 3, 5);
run0(-3, t2, 3, 4);
run0(-3, t2, 3, 6);
run0(-3, t2, -1, 2);
run0(-2, t2, 3, 0);
run0(-2, t2, 3, 4);
run0(-2, t2, 3, 5);
a0[2] = 4294967294;
a0[1] = -0;
run0(-2, t2, 3, 5);
run0(-2, t3, 3, 3);
run0(undefined, t2, 3, 1);
run0(Infinity, t2, 3, 6);
