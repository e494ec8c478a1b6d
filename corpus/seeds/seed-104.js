// crankcase: keep-code
var results = [];
var o1 = {pa: 0, pb: 0, pc: 0, x: 9, y: -1};
var fuse = -1;
var hook0 = {valueOf: function () {
  if (fuse-- === 0) {
    o1.x = null;
  }
  return -3;
}};
var o2 = {qa: 0, qb: 0, qc: 0, qd: 0};
o2.x = 1;
var noop0 = Math.floor;
var o3 = {x: 3, pa: noop0, y: 9};
function test0(o0, v6) {
  "use strict";
  var v0 = o0.y;
  var v1 = isNaN(o0.y);
  var v2 = o0.y;
  o1.y = v0 && o1.x;
  var v3 = o0.y;
  var v4 = o0.y;
  var v5 = (typeof (v4 == undefined) === "undefined" ? hook0 < isFinite(v4) : typeof (v4 == undefined) === "undefined" ? v0 ^ o2.x : v6 < 0 ? o0.y : o0.y | 3) ? 1 : 2;
  for (var i0 = 0; i0 < 1; i0++) {
    o2.y = o3.y;
    var v7 = isNaN(o0.x) + o0.y;
    v4 = v7;
  }
  return [v1, v2, v3, v4, v5, v5];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(o4, v8) {
  try {
    record(test0(o4, v8));
  } catch (e) {
    record(e.name);
  }
}
var o5 = {pa: 0, pb: 0, pc: noop0, pd: 0, pe: noop0, x: 3, y: hook0};
var inputs0 = [o5, o5];
var inputs1 = ["a longer piece of text", 2, {}, 3, "0"];
function sweep0(count) {
  "use strict";
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length], inputs1[i1 % inputs1.length]);
  }
}
var o6 = {x: [], y: 3};
var o7 = {y: 7};
delete o7.y;
var o8 = {x: 8, y: 1};
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
fuse = 0;
sweep0(5);
inputs0.push(o6);
inputs1.push(100.5, -9, 2, 0, -1, 2.5);
run0(o5, 3);
run0(o5, 22);
run0(o1, 2);
run0(o7, 3);
run0(o5, -0);
run0(o8, 3);
run0(o5, 0);
run0(o1, "0");
run0(o5, Infinity);
run0(o5, -2147483648);
