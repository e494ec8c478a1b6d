// crankcase: keep-code
var results = [];
var o1 = {y: -2.75};
o1.x = 3.25;
function C0(v3, v4) {
  this.x = -1;
  if (!!v3) {
    this.y = 16;
  }
}
var a0 = [100.5, 2.5, 3.25, 1.5, 2.5, 0.5];
function helper0(v10, C1, s0, k0, v13, k1) {
  for (var i0 = 0; i0 < 0; i0++) {
    var v9 = v10 == 3;
    var v11 = new C1(v9, o1.x).y + s0.charAt(k0) | 0;
    var v12 = (v10 < 0) * o1.y;
    v13 = v11;
    v10 = v12;
  }
  a0[k1] = v13 + -0.5;
  return v10 ^ v13;
}
%PrepareFunctionForOptimization(helper0);
var t0 = new Uint8ClampedArray(5);
var k4 = 3;
function test0(o0, v6, o2, s1, k2) {
  var v0 = o0.y;
  o1.x = -1.5;
  var v1 = o0.y;
  var v2 = o0.y + new C0(v0, v0).y;
  var v5 = 1 / (o1.x || v0 == v6);
  var v7 = 1 / (typeof o1.x === "object");
  var v8 = o0.y | 0;
  o2.x = -1073741825;
  o2.y = +(typeof (1 / Math.imul(v7, v7)) + v2).charCodeAt((v7 >>> 0) % 4);
  o1.x = 0.5;
  o2.x = -2147483648;
  helper0(o2.y, C0, s1, k2, v8, 0);
  a0[k4 + 1] = a0[k4 - 1];
  t0[k4 * 2] = 1;
  var o3 = {x: 17, y: o0.x};
  var h0 = {left: {next: o3, tag: o0.y}, right: {tag: o2.y, next: o1}};
  return [v1, v2, v5, v7, o3.y, h0.left.next.x, h0.right.next.y, typeof k2];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(o4, v14, s2, k3) {
  var o5 = new C0(v14, v14);
  record(test0(o4, v14, o5, s2, k3));
}
var o6 = {pa: 0, x: -0.5, y: 100.5};
var o7 = {x: -1.5, y: -2.75};
var inputs0 = [o6, o7];
var inputs1 = [1073741824, 1073741823, 4];
var inputs2 = ["0", "abc", "1.5", "2", "\u00e9"];
var inputs3 = [3, 2];
function sweep0(count) {
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length], inputs1[i1 % inputs1.length], inputs2[i1 % inputs2.length], inputs3[i1 % inputs3.length]);
  }
}
gc();
%PrepareFunctionForOptimization(test0);
sweep0(5);
gc();
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(-2147483648, -645848273, 2147483647, 695249684);
inputs2.push("ab");
inputs3.push(-0, 3, 0, -536870912);
sweep0(13);
C0.prototype = {x: 5};
gc();
sweep0(3);
C0.prototype = {x: -2.75, y: -2.75, pa: 0.5};
a0[4] = 0.5;
sweep0(3);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(13);
run0(o6, 4, "1.5", -0);
run0(o7, 2147483647, "1.5", 2);
run0(o7, 4, "a", 2);
run0(o6, -2147483647, "1.5", 3);
run0(o6, 1073741823, "-0", 3);
run0(o7, NaN, "\u00e9", 3);
run0(o7, undefined, "1.5", 2);
