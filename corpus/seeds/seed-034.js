// crankcase: keep-code
var results = [];
var a0 = [3, -3, 38, -1, 1, -2];
var k0 = 3;
var s0 = "b";
function test0(o0, o1, b0, v1, o2, v2) {
  "use strict";
  if (o0 != o1) {
    var v0 = ("a" == v1 ? o2 : o1).y;
    results.push(v0);
  } else {
    o0.y = v2;
    var v3 = o0.x;
    a0[4 - k0] = v2 && v2 || (-1872532026 || 64);
    var v4 = o0.y;
    var v5 = o1.y;
    v1 = v3;
    results.push(v4);
    v1 = +(v2 + s0) ? -0 : v5;
  }
  var v6 = !!v2 | 0;
  var v7 = o0.y * 1 | 0;
  var v8 = o1.y != undefined | 0;
  v2 += +v7;
  var o3 = o1;
  var o4 = o0;
  return results.push(o1) + v1 + v2 + v6 + v8 + results.push(o3) + o4.x;
}
function C0(v9, v10) {
  this.x = 3;
  this.y = v9;
}
var g0 = 2;
function record(result) {
  results.push(result);
  print(result);
}
function run0(o5, b1, v11, v12) {
  var o6 = new C0(-1, g0);
  try {
    record(test0(o6, o6, b1, v11, o6, v12));
  } catch (e) {
    record(e.name);
  }
}
var o7 = Object.create(globalThis);
o7.y = 4;
var o8 = {x: 8, y: null};
var inputs0 = [o7, o8, o7];
var inputs1 = [7, 0, 5, 2, 6, 1, 3];
var inputs2 = [4, 11, -1, -3];
var inputs3 = ["1.5", undefined, 2147483647, undefined, null, true];
function sweep0(count) {
  "use strict";
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
var o9 = new C0(2, undefined);
var o10 = {x: null, y: "1.5"};
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(o7);
inputs2.push(2147483647, 39, -9, -1, -1073741825, -0, 0, -1);
inputs3.push(4294967294, 2147483647, null, -0, -8, -2, "\u00e9", 3.25);
sweep0(21);
run0(o8, 2, 22, null);
run0(o8, 3, NaN, NaN);
run0(o8, 2, 11, undefined);
run0(o7, 2, 4, undefined);
run0(o9, 5, 11, undefined);
run0(o7, 5, 3.25, 3.25);
run0(o8, 2, -1, -1);
run0(o10, 5, 11, true);
run0(o7, 1, 4, undefined);
run0(o7, 3, -1, undefined);
run0(o8, 3, NaN, NaN);
run0(o7, 2, -2147483648, -2147483648);
