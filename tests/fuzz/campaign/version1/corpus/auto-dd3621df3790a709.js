var results = [];
var a0 = [-2, -3, 4, -3, , 1, -11];
function test0(o0, o1, v2, o2, v4) {
  var v0 = o0.x;
  o1.x = 1;
  var v1 = v2 / o2.y === 16;
  var v3 = v2 / o2.y < v4;
  return [v0 | 0, v1, v3 * a0[2]];
}
var g0 = 4;
var fuse = -1;
var o5 = {qa: 0, qb: 0, qc: 0, qd: 0};
o5.x = 9;
o5.y = 4;
function record(result) {
  results.push(result);
  print(result);
}
function run0(v5, o6, v6) {
  var o3 = {x: 33, y: g0};
  var o4 = fuse >= 0 ? o3 : o5;
  record(test0(o3, o4, v5, o6, v6));
}
var inputs0 = [-1, 2, 0, 8, 3];
var proto0 = {};
proto0.x = 5;
proto0.y = 3;
var o7 = Object.create(proto0);
var o8 = {x: 8, y: 4};
var inputs1 = [o7, o7, o7, o8];
var inputs2 = [6, 4, 7, 7, 9];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
sweep0(140);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
o5.extra = -1;
sweep0(5);
g0 = -53637677;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(5);
o7.x = 0;
sweep0(5);
fuse = 3;
sweep0(5);
g0 = undefined;
sweep0(5);
record(proto0.x);
sweep0(5);
Object.setPrototypeOf(o7, {y: 3});
sweep0(5);
proto0.y = undefined;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(5);
proto0.__defineGetter__("x", function () {
  return 0;
});
sweep0(5);
proto0.x = 1073741823;
sweep0(5);
g0 = 0.5;
sweep0(5);
proto0.y = 4294967296;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(5);
Object.setPrototypeOf(proto0, {x: 2, y: 2});
sweep0(5);
proto0.x = true;
sweep0(5);
