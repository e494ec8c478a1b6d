var results = [];
var g0 = 0;
function test0(b0, o0, o1) {
  var v0 = g0;
  (b0 & 2 ? o0 : o1).y = -0.5;
  var v1 = o1.z;
  o1.z = 2.5;
  var v2 = o0.z;
  var v3 = o1.z;
  var v4 = o0.x;
  return [o1.y, v0, v1, v2, v3, v4, o1.missing];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(b1, o3) {
  var o2 = {y: g0, z: g0};
  try {
    record(test0(b1, o2, o3));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [7, 0, 5, 2, 6, 1, 3];
var proto0 = {x: 8, y: 8};
Object.defineProperty(proto0, "z", {get: function () {
  return -3;
}, set: function (value) {
  this.hidden = value;
}, enumerable: true, configurable: true});
var o4 = Object.create(proto0);
o4.z = 2;
var o5 = {x: -1, y: 6, z: 4};
var noop0 = Math.round;
var o6 = {x: 3, y: 9, z: -5, pa: noop0, pb: 0, pc: 0, pd: 0, pe: noop0, pf: noop0};
var o7 = {x: 7, y: 6, pa: 0, pb: noop0, pc: noop0, z: 0};
var inputs1 = [o4, o5, o4, o6, o7, o5];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
try {
  Object.defineProperty(globalThis, "x", {value: 0, writable: false, configurable: true});
} catch (e) {
  record(e.name);
}
sweep0(6);
try {
  o5.extra = 0;
} catch (e) {
  record(e.name);
}
sweep0(6);
try {
  g0 = undefined;
} catch (e) {
  record(e.name);
}
sweep0(6);
try {
  proto0.extra = 2;
} catch (e) {
  record(e.name);
}
sweep0(6);
try {
  ({pa: noop0, z: 0, y: 8, x: 5}.z = 67108864);
} catch (e) {
  record(e.name);
}
sweep0(6);
try {
  o5.y = 4;
} catch (e) {
  record(e.name);
}
sweep0(6);
try {
  o4.y = undefined;
} catch (e) {
  record(e.name);
}
sweep0(6);
try {
  o5.z = 100.5;
} catch (e) {
  record(e.name);
}
sweep0(6);
