// crankcase: gc-every=17 assertions keep-code
var trace = 0;
var results = [];
var g0 = -9;
var t0 = new Uint32Array([4000000000, -1, 2147483648, 2706150133, 4000000000, 4065877901]);
var t1 = new Float64Array([-0, 1.5, 0, -Infinity, "", -0, 4294967296]);
var s0 = "-1";
var o15 = {qa: 0, qb: 0, qc: 0, qd: 0};
o15.x = -2;
o15.z = 7;
o15.y = 1;
function test0(o0, a0, k0, v0, o1) {
  for (var i0 = 0; i0 < 4; i0++) {
    results.push(o0.x);
  }
  var o14 = {x: v0, z: 1, y: g0};
  var h0 = {left: {next: o14, tag: "4294967295" + v0 >= s0 + s0 ? o1.y : String.fromCharCode("-1") !== s0 + k0 ? g0 : v0}, right: {tag: String.fromCharCode("-1") !== s0 + k0 ? g0 : v0, next: o15}};
  g0 = o14.z;
  results.push(h0.left.next.x);
  results.push(h0.right.next.y);
  a0[k0 + 1] = 1 / (v0 - o1.z >>> 0) * (1 / (v0 - o1.z >>> 0));
  a0[k0 + 1] %= v0 - o1.x;
  var v1 = a0[k0 + 1];
  h0.y = ~~(g0 & -7);
  for (var i3 = 0; i3 < 2; i3++) {
    a0[k0] = g0;
    o1.extra = v1;
  }
  a0[k0] = g0;
  a0[k0 + 2] = v1 + 0.5;
  var o16 = {};
  o1.z = true;
  t0[k0 * 2] = t1[2];
  o1.z = v0;
  var o2 = {x: g0, y: v0, z: 3};
  o2.y = trace++ % 3 ? g0 : g0;
  return [a0[2], results.push(o2), {x: -1, y: v1, z: v0}.y];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(o3, k1, v2, o4) {
  var a1 = [-0, -Infinity, 4, Infinity, -1, -1.5];
  record(test0(o3, a1, k1, v2, o4));
}
var o5 = {x: -1.5, y: 3, z: 8};
var inputs0 = [o5];
var inputs1 = [2];
var inputs2 = [-2.75, 2.5];
var o6 = {x: 5, y: 1, z: 1.5};
var noop0 = Math.abs;
var o7 = {x: -2.75, y: 2.5, z: 9, pa: noop0, pb: 0, pc: noop0, pd: 0};
var inputs3 = [o6, o7, o7];
function sweep0(count) {
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length], inputs1[i1 % inputs1.length], inputs2[i1 % inputs2.length], inputs3[i1 % inputs3.length]);
  }
}
var o8 = {pa: 0, y: -2.75, z: 3};
o8.x = 9;
var o9 = {qa: 0, qb: 0, qc: 0, qd: 0};
o9.y = 1;
o9.x = -2.75;
var o10 = {x: 9, y: 5, z: 4};
var o11 = {y: 3.25, z: -Infinity};
var o12 = {x: 5, y: 8, z: 2.5};
var o13 = {y: 8, z: 7};
%PrepareFunctionForOptimization(test0);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(o8);
inputs1.push(-2097152, 5, 1, 7);
inputs2.push(2147483647, NaN, -2147483647, -2147483648, -0, 4294967297, -0, -2147483647);
inputs3.push(o9);
sweep0(19);
g0 = false;
sweep0(3);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(19);
g0 = 3951037752;
g0 = undefined;
sweep0(3);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(19);
run0(o5, 7, 2.5, o7);
run0(o5, 5, -2.75, o7);
run0(o10, 2, 2.5, o7);
var k2 = 2;
function f0(v3, v4) {
  return s0.charCodeAt(k2);
}
run0(o5, 2, -2.75, o11);
o12.x = 8;
noop0 = f0;
run0(o5, 2, -2.75, o11);
run0(o5, 2, -2.75, o12);
%PrepareFunctionForOptimization(test0);
for (var i2 = 0; i2 < 4; i2++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(o5, 2, 2.75, o12);
}
run0(o5, 2, -2.75, o13);
o13.__defineGetter__("x", function () {
  return this.hidden;
});
run0(o5, 2, 100.5, o7);
run0(o5, 2, -Infinity, o7);
run0(o5, 2, null, o6);
run0(o5, 2, undefined, o7);
