// crankcase: assertions keep-code
var results = [];
var noop0 = Math.floor;
var g0 = -2;
function C0(v0, v1) {
  this.y = v1;
  this.z = v0 % -2147483648 | 0;
  this.pa = noop0;
  var v2 = (g0 & 65535) >> (v0 == v1);
  g0 += v2;
}
var o0 = new C0(1, 8);
function test0(a0, v3, o1) {
  a0[1] = -7;
  o0.z = new C0(o0.y, o0.z | o0.y / -2).y;
  a0[1] = 2.5;
  a0[(v3 < 3) << 3 & 1] = 100.5;
  o1.z = 4;
  o0.y = -1;
  return v3 -= v3 !== 3;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(a1, v4, o2) {
  try {
    record(test0(a1, v4, o2));
  } catch (e) {
    record(e.name);
  }
}
var a2 = [null, 30, null, 2, true, -6];
var a3 = [2.5, 100.5, 0.5, -0.5, 0.1, 0.1];
var a4 = [-2, 4, 4, 3, , ,];
var inputs0 = [a2, a3, a3, a4];
var inputs1 = [1, -2, 25];
var o3 = {y: 3, x: 4};
Object.seal(o3);
var o4 = new C0(9, 5);
var o5 = new C0(7, 3);
var o6 = Object.create(o5);
o6.x = 0;
var inputs2 = [o3, o4, o5, o6];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
try {
  new C0(1, 9).pa = 1.5;
} catch (e) {
  record(e.name);
}
sweep0(4);
try {
  ({y: 2, x: 6}.x = 0);
} catch (e) {
  record(e.name);
}
sweep0(4);
try {
  new C0(4, 6).x = 1.5;
} catch (e) {
  record(e.name);
}
sweep0(4);
try {
  a2[2] = -487206883;
} catch (e) {
  record(e.name);
}
sweep0(4);
try {
  record(o4.z);
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(4);
try {
  g0 = -0;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(4);
