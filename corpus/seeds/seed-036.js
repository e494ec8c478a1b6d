// crankcase: keep-code
var results = [];
var trace = 0;
var proto1 = {pa: 0, pb: 0, pc: 0, pd: 0, pe: 0, pf: 0, x: 1, y: 3};
proto1.y = 1;
var proto0 = Object.create(proto1);
proto0.z = 3;
var noop0 = Math.floor;
function read0(object) {
  return object.y;
}
%PrepareFunctionForOptimization(read0);
var h0 = {pa: noop0, pb: noop0, pc: 0, pd: noop0, pe: 0, z: 8, y: 3, x: 1};
read0(h0);
read0(h0);
function test0(o0, f0, b0, v5) {
  o0 = Object.create(proto0);
  var v0 = read0(o0);
  var v1 = f0(-1 * 0, v0);
  o0 = Object.create(o0);
  var v2 = o0.x;
  for (var i0 = 0; i0 < 2; i0++) {
    o0.x = -15;
    o0 = {x: -3, y: -1, z: v2};
  }
  var v3 = v1 !== v1;
  var v4 = (b0 & 4 ? f0 : f0)(v5, v1 === v1, o0.y);
  return [o0.x, v3, v4];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(o1, f1, b1, v6) {
  record(test0(o1, f1, b1, v6));
}
var proto2 = {x: 3, y: 9, z: -2};
proto2.__defineGetter__("z", function () {
  trace = trace * 3 + 9 & 65535;
  return ++trace;
});
var o2 = Object.create(proto2);
var inputs0 = [o2];
var h1 = function (v7) {
  return function (v8, v9) {
    o2 = Object.create(o2);
    return -2 * 4;
  };
};
h1(0);
var f2 = h1(1073741824);
var inputs1 = [f2];
var inputs2 = [7, 0, 5, 2, 6, 1, 3];
var inputs3 = [2, -1073741825, -2147483648, -2];
function sweep0(count) {
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length], inputs1[i1 % inputs1.length], inputs2[i1 % inputs2.length], inputs3[i1 % inputs3.length]);
  }
}
var h2 = function (v10) {
  return function (v11, v12) {
    o2.z++;
    return v11 + 0;
  };
};
h2(-3);
var f3 = h2(2);
var o3 = {y: 2, pa: noop0, pb: 0, pc: 0, x: 0};
o3.__proto__ = proto0;
function f4(v13, v14) {
  var v15 = v13 + 3;
  return v15;
}
var o4 = {x: 3, y: 5};
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(f3);
inputs3.push(2147483647, -2147483647, -2147483648, 1073741823);
sweep0(21);
proto1.extra = -1;
record(proto0.z);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(21);
o2.z = 4294967295;
proto0.x = NaN;
sweep0(4);
run0(o3, f2, 7, -1073741825);
run0(o2, f2, 3, -1073741825);
run0(o2, f2, 2, -2);
run0(o2, f4, 1, 2);
run0(o4, f2, 5, -2147483648);
run0(o2, f2, 0, undefined);
run0(o2, f2, 0, undefined);
