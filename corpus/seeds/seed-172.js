// crankcase: keep-code
var results = [];
function test0(o0, v0, t0, k0, a0, o1) {
  o0.y = o0.m(4294967295, o0.m(v0, v0));
  t0[k0] = o0.y;
  a0.length = 3;
  var v1 = a0[((v0 & 1 ? o0 : o1).y >>> 0) % 4];
  var v2 = v1;
  var v3 = a0.length | 0;
  var v4 = o1.m(a0[k0], o1.y) * v3;
  var v5 = a0[(a0[2] >>> 0) % 4];
  a0[(a0[2] >>> 0) % 4] = 34;
  var v6 = a0[1];
  return [v2, v3, v4, v5, v6, o1.y];
}
function method0(v7, v8) {
  return 1 / this.y;
}
var proto0 = {qa: 0, qb: 0, qc: 0, qd: 0};
proto0.m = method0;
proto0.x = 0.5;
proto0.pa = 0.5;
proto0.pb = 0.5;
proto0.pc = 0.5;
var fuse = -1;
var o4 = {x: 1.5, y: 0.1, m: method0};
Object.defineProperty(o4, "x", {value: 1.5, writable: true, enumerable: false, configurable: true});
function record(result) {
  results.push(result);
  print(result);
}
function run0(v9, t1, k1, a1) {
  var o2 = Object.create(proto0);
  var o3 = fuse >= 0 ? o2 : o4;
  try {
    record(test0(o2, v9, t1, k1, a1, o3));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [0.5, -1.5, 2.5, 1.5, 100.5];
var buffer = new ArrayBuffer(48);
var t2 = new Uint8ClampedArray(buffer, 0, 6);
t2[0] = 2147483648;
var inputs1 = [t2];
var inputs2 = [2];
var a2 = [NaN, -0, 4294967297, -0, 4294967297, -0];
var inputs3 = [a2];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
var k2 = 2;
function method1(v10, v11) {
  t2[k2 + 2] = o4.x;
  return -1;
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
fuse = 1;
sweep0(5);
inputs0.push(-0, 255.5, NaN, 11569331);
inputs2.push(5, 6, -33554432, -3);
inputs3.push(a2);
sweep0(21);
try {
  proto0.m = method1;
} catch (e) {
  record(e.name);
}
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(21);
run0(1.5, t2, 1, a2);
run0(100.5, t2, 6, a2);
run0(1.5, t2, 2, [1, 35, 2, 2, 2, 4, 2]);
run0(-1.5, t2, 3, a2);
run0(-2147483647, t2, 2, a2);
run0(undefined, t2, 2, a2);
run0(-0, t2, 2, a2);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(21);
run0(-2147483647, t2, 2, a2);
