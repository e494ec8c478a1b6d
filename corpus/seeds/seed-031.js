// crankcase: assertions keep-code
var trace1 = 0;
var results = [];
var trace = 0;
var k0 = 2;
var view = new Float64Array(new Uint32Array([2147483648, 2147483648, 2146435072, 2146435072, 2147483647, 2146959359]).buffer);
var fuse = -1;
var o7 = {x: 6};
o7.__defineGetter__("x", function () {
  if (fuse-- === 0) {
    trace1 = -0;
  }
  return 5;
});
function test0(v1, o0, o1, o2, b0, a0) {
  o7.link = o2;
  var v0 = Math.min(64 - v1 * -1, 2);
  for (var i3 = 0; i3 < 3; i3++) {
    if (i3 === 1) %OptimizeOsr();
    b0 = (0 + (((fuse >>> 1) / 8 >>> 30 >>> (o2.x !== b0 ? -2147483648 : 4)) + b0 >>> 0) >>> 0 >>> 30) % 16;
  }
  for (var i2 = 0; i2 < 2; i2++) {
    var v2 = Math.max(o0.x, v0);
    a0[i2] = (trace1++ % 3 ? trace1++ % 3 ? a0 : a0 : a0)[i2] != null;
  }
  var v3 = Math.abs(o0.x);
  var v8 = v3 >>> 4 | 0;
  trace += v8;
  var v4 = Math.min(o1.x, v1);
  o0 = o2;
  if (b0 & 4) {
    if (v2 !== -4) {
      a0[k0] = view[1];
      var v5 = a0[k0];
      var v6 = Math.imul(o1.x, 0);
      results.push(v5);
      v1 = v6;
    }
  }
  return [v1, results.push(o0), v0, v2, v3, Math.min(v4, v1)];
}
var noop0 = Math.round;
function record(result) {
  results.push(result);
  print(result);
}
function run0(v7, o3, b1, a1) {
  var o4 = {pa: noop0, x: -1};
  record(test0(v7, o3, o4, o4, b1, a1));
}
var inputs0 = [6, 1, 5, 9];
var o5 = {qa: 0, qb: 0, qc: 0, qd: 0};
o5.x = 7;
var inputs1 = [o5];
var inputs2 = [7, 0, 5, 2, 6, 1, 3];
var a2 = [true, -3, 0, undefined, -17, 2];
a2.x = 3;
var a3 = [-5, 32, 1, -1, -3, -1];
a3.x = 4;
var inputs3 = [a2, a3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
var o6 = {x: 2};
var a4 = [1, 3, 3, -17, -16, 3, 0];
a4.push(4);
var a5 = [-2.75, 2.5, 0.1, 0.5, 1.5, 0.1];
Object.defineProperty(a5, 0, {get: function () {
  trace = trace * 3 + 6 & 65535;
  return 1;
}, set: function (value) {
  trace = trace * 3 + 5 & 65535;
  this.hidden = value;
  return 7;
}, configurable: true});
%PrepareFunctionForOptimization(test0);
sweep0(9);
k0 = 6;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-2147483647, -2147483648, 1073741823, -1, 1, 0, 16383, 16);
inputs1.push(o6);
inputs3.push(a4);
sweep0(23);
a2[0] = NaN;
o5.__defineGetter__("x", function () {
  return this.hidden;
});
sweep0(4);
run0(1, o5, 2, [-1, -2, 3, 36, 0, 2]);
run0(6, o5, 7, a3);
run0(9, o5, undefined, a2);
run0(2147483648, o5, 2, a3);
run0(6, o6, 1, a2);
run0(5, o5, 7, a3);
run0(6, o5, 0, a5);
run0(0, o5, 3, a3);
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(1, o5, 2, a3);
}
run0(null, o5, 6, a3);
run0(Infinity, o5, 3, a3);
