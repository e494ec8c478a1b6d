// crankcase: assertions keep-code
var trace = 0;
var results = [];
var noop0 = Math.round;
var o0 = {x: 1, y: noop0};
Object.defineProperty(o0, "x", {value: noop0, writable: false, configurable: true});
var s0 = "1.5";
function test0(v0, o1, t0, t1, v2, b0) {
  var v5 = o0.y - v0 + v2;
  if (trace++ % 3) {
    v0++;
  }
  b0 += v5;
  o0.x = !(o0.y - v0 + v2);
  s0 = (typeof o0.y).slice(0, 20);
  var v1 = (o0.y || o1.x) + 100.5;
  for (var i2 = 0; i2 < 3; i2++) {
    t0[(t1[v0 & 3] - v2 >>> 0) % 4] = (b0 & 1 ? t1 : t1)[(-(o0.y && o1.x) >>> 0) % 4];
    o0 = o1;
  }
  return v1;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v3, o2, t2, t3, v4, b1) {
  try {
    record(test0(v3, o2, t2, t3, v4, b1));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [4, 9, 2, 5];
var o3 = {qa: 0, qb: 0, qc: 0, qd: 0};
o3.x = -3;
o3.y = "abc";
var proto1 = {qa: 0, qb: 0, qc: 0, qd: 0};
proto1.x = 2;
var proto0 = Object.create(proto1);
var o4 = Object.create(proto0);
var inputs1 = [o3, o4, o4, o0];
var t4 = new Int32Array(0);
var inputs2 = [t4];
var inputs3 = [t4];
var inputs4 = [3.25, -0.5, 3.25, 0.1, 0.5];
var inputs5 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length], inputs5[i0 % inputs5.length]);
  }
}
var o5 = {x: noop0, y: noop0};
var t5 = new Uint8ClampedArray([-2147483648, 3763493594, 4294967295, 1073741824, 1, 4120486392]);
var t6 = new Uint8ClampedArray([4294967295, 4294967294, 4294967295, 4281120027, 4000000000, 3793814871]);
var o6 = {y: noop0};
var t7 = new Float64Array([Infinity, 9007199254740991, 0, NaN, -0, 9007199254740991]);
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(1, -1, -64660, 0, 0, -1073741824, -0, -1);
inputs1.push(o5);
inputs2.push(t4);
sweep0(23);
try {
  t4 = t5;
} catch (e) {
  record(e.name);
}
sweep0(5);
try {
  Object.setPrototypeOf(proto0, {x: 0.1});
} catch (e) {
  record(e.name);
}
try {
  proto0.y = -0.5;
} catch (e) {
  record(e.name);
}
try {
  o0.y = undefined;
} catch (e) {
  record(e.name);
}
sweep0(5);
run0(4294967297, o0, t4, t4, 4294967297, 3);
run0(2, o0, t4, t4, 0.5, 7);
run0(4, o3, t4, t6, 0.5, 7);
run0(4, o6, t4, t4, 0.1, 0);
run0("a longer piece of text", o4, t4, t4, 3.25, 0);
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(5, o3, t4, t7, 3.25, 0);
}
run0(undefined, o0, t4, t4, undefined, 5);
run0(undefined, o3, t4, t4, undefined, 2);
