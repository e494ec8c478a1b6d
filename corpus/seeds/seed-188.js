// crankcase: keep-code
var results = [];
function test0(o0, o1) {
  var v0 = o0.x;
  o0.x = -o0.x ? 1 : 2;
  var v1 = o1.x;
  var v2 = -v1;
  o0.x = 1 / (o0.x + 1.5);
  return [o1.x, v0, v2];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(o2, o3) {
  try {
    record(test0(o2, o3));
  } catch (e) {
    record(e.name);
  }
}
var noop0 = Math.floor;
var o4 = {pa: noop0, x: -2};
var o5 = {pa: 0, pb: noop0, pc: 0, pd: 0.5, x: -3};
o5.x = 4;
var inputs0 = [o4, o5];
var o6 = {};
o6.x = 9;
var o7 = {x: 1.5};
var inputs1 = [o6, o7];
function sweep0(count) {
  "use strict";
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
var o8 = {x: 2};
o8.__defineGetter__("x", function () {
  return this.hidden;
});
var fuse = -1;
var o9 = {pa: noop0, pb: 0.5, pc: 0, pd: noop0, pe: noop0, pf: noop0};
o9.__defineGetter__("x", function () {
  if (fuse-- === 0) {
    o4.x = 8;
  }
  return -1;
});
var o10 = Object.create(o9);
o10.x = -0.5;
var o11 = {};
o11.x = 8;
var o12 = {x: 3};
%PrepareFunctionForOptimization(test0);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(14);
try {
  ({x: 2}.pa = -2.75);
} catch (e) {
  record(e.name);
}
try {
  o5.x = 2147483648;
} catch (e) {
  record(e.name);
}
try {
  record(o7.x);
} catch (e) {
  record(e.name);
}
sweep0(2);
run0(o4, o7);
run0(o5, o5);
run0(o5, o8);
run0(o6, o6);
run0(o9, o6);
run0(o10, o10);
run0(o10, o6);
run0(o11, o6);
run0(o12, o6);
