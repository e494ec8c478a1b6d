var results = [];
var a0 = [-1, -3, 0, 3, 4, -3];
var g0 = -3;
var k0 = 2;
function f0(v5, v6) {
  v5 = arguments[k0];
  return arguments[arguments.length & 3];
}
var noop0 = Math.floor;
var o0 = {x: noop0, y: noop0};
function test0(v0, v1) {
  var v2 = a0[a0[(g0 >>> 0) % 3] & 7];
  var v13 = arguments[(v2 >>> 0) % 2];
  ++v2;
  v1 = v13;
  a0[a0[(g0 >>> 0) % 3] & 7] = arguments[(v2 >>> 0) % 2];
  var v3 = a0[a0[(g0 >>> 0) % 3] & 7];
  var v4 = arguments[2];
  arguments[1] = f0.apply(this, arguments) | 0;
  v2 += ~~+f0.apply(this, arguments);
  var v7 = a0[3];
  a0[3]++;
  var v8 = v3;
  var v9 = a0[k0 >> 1];
  a0[k0 + 2] = 4;
  var v10 = a0[3 - k0];
  a0[k0 - 2] = 3;
  o0.x = arguments[2];
  return [v2, v3, v4, v7, v8, v9, v10, a0[(o0.y >>> 0) % 4]];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v11, v12) {
  record(test0(v11, v12));
}
var inputs0 = [5, 6, 1, 9, 3];
var inputs1 = [4, 4, 3, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-4294967295, 29, 0);
inputs1.push(-2, -6);
sweep0(12);
o0.extra = 31;
o0.extra = -3;
sweep0(7);
%OptimizeFunctionOnNextCall(test0);
sweep0(12);
g0 = 492276371;
a0.push(0);
sweep0(7);
g0 = 4294967296;
o0.x = -0;
({x: noop0, y: noop0}.y = 3.25);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(7);
