// crankcase: assertions keep-code
var results = [];
function read0(object) {
  return object.y;
}
%PrepareFunctionForOptimization(read0);
var h0 = {x: 0.5, y: 8};
read0(h0);
read0(h0);
var o0 = [1, 2];
o0.y = 6;
o0.x = 4;
function test0(o1, a0, o2, s1, k0, b0) {
  "use strict";
  var v0 = read0(o0) * o1.y;
  var v1 = Math.min(o0.x, o1.x);
  var v2 = read0(o0) + (a0[0] >> (v0 & 1 ? o1 : o2).x);
  var v3 = o1.y + o1.x;
  var v4 = read0(o0);
  var s0 = s1;
  var v5 = a0[0] % 8 | 0;
  var v6 = Math.ceil(o1.y);
  var v7 = (a0[k0] + 3867084968) * (b0 & 4 ? o2 : o2).x;
  var v8 = v0 + -0;
  return [v1, v2, v3, v4 ? 1 : 2, s0, v5, v6, v7, v8, a0[2 - k0]];
}
var proto0 = {x: 1, pa: 0, pb: 0, y: 3.25};
proto0.x = 2.5;
function record(result) {
  results.push(result);
  print(result);
}
function run0(o3, a1, s2, k1, b1) {
  var o4 = Object.create(proto0);
  try {
    record(test0(o3, a1, o4, s2, k1, b1));
  } catch (e) {
    record(e.name);
  }
}
var o5 = [1, 2];
o5.x = 6;
o5.y = 3.25;
o5.pa = 0;
var o6 = {x: 6, y: 0.5, pa: 0};
var o7 = {qa: 0, qb: 0, qc: 0, qd: 0};
o7.x = 8;
o7.y = 2;
var inputs0 = [o5, o6, o7];
var a2 = [-6, 3, -3, 0, 0, 2, -2];
a2.push(-1);
var a3 = [-0.5, -0.5, -1.5, -2.75, 100.5, 2.5];
a3.y = 1;
var inputs1 = [a2, a3];
var inputs2 = ["0", "a longer piece of text", "0"];
var inputs3 = [3];
var inputs4 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length]);
  }
}
var a4 = [0, 4, 10, -18, -8, -3, -2];
a4.push(4);
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push([10, -4, -1, 3, 0, 1, 5]);
inputs2.push("1.5");
inputs3.push(3, 9, 0, 6, -1, 1);
sweep0(23);
run0(o6, a2, "0", 4, 6);
run0(o5, a2, "0", 3, 3);
run0(o5, a3, "1", 3, 5);
run0(o6, a3, "0", 3, 0);
run0(o5, a4, "0", 3, 3);
run0(o7, a3, "0", 3, 5);
