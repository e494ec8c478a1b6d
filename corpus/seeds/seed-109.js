// crankcase: gc-every=1 assertions keep-code
var trace = 0;
var results = [];
var k0 = 3;
var s1 = "\u0000";
var hook0 = {valueOf: function () {
  trace = trace * 3 + 5 & 65535;
  return 15;
}};
function test0(v2, a0, a1, b0, o0, v3) {
  var v0 = Math.fround(-2.75);
  var v1 = v2 >>> 0;
  for (var i0 = 0; i0 < 4; i0++) {
    a0[2 - i0] = v1 >>> hook0;
    x = undefined;
    x = v1 + 3.25;
  }
  for (var i1 = 0; i1 < a0.length && i1 < 5; i1++) {
    for (var i3 = 0; i3 < 2; i3++) {
      a0[1 + i1] = 1.5;
    }
    a1[(b0 & 4 ? o0.y : v3) & 1] = undefined;
    var v9 = v0 >>> 0;
    v0 *= v3;
    v1 = v9;
    a1[(b0 & 4 ? o0.y : v3) & 1] = v0 >>> 0;
  }
  var v4 = 0 - (!(v2 > -15) ? a1[0] : v0);
  var v5 = Math.sqrt(16) | 0;
  var v6 = (v3 & 1 ? -3 : v5 >>> 0) + -3 + a1[k0];
  var s0 = s1 + s1 + (v4 & 1 ? -1 : ++a1[1]);
  return [v6, s0];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v7, a2, b1, o1, v8) {
  try {
    record(test0(v7, a2, a2, b1, o1, v8));
  } catch (e) {
    record(e.name);
    x = -2;
  }
}
var inputs0 = [-1.5, 100.5, 100.5];
var a3 = [3.25, -0.5, -0.5, 0.1, -2.75, 3.25];
a3.y = 34;
var a4 = [2.5, 100.5, -2.75, -0.5, 100.5, -1.5];
a4.y = 0;
var inputs1 = [a3, a4];
var inputs2 = [7, 0, 5, 2, 6, 1, 3];
var o2 = {x: 4, y: 7};
var proto0 = {x: 0.5, y: 6};
var o3 = Object.create(proto0);
var o4 = {qa: 0, qb: 0, qc: 0, qd: 0};
o4.x = 0.5;
o4.y = 4;
var inputs3 = [o2, o3, o4, o3];
var inputs4 = [1073741823, -1, -1];
function sweep0(count) {
  for (var i2 = 0; i2 < count; i2++) {
    run0(inputs0[i2 % inputs0.length], inputs1[i2 % inputs1.length], inputs2[i2 % inputs2.length], inputs3[i2 % inputs3.length], inputs4[i2 % inputs4.length]);
  }
}
var noop0 = Math.round;
var o5 = {pa: noop0, y: 1};
var o6 = {x: 6, y: 2, pa: 0};
o6.__proto__ = proto0;
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-0, -1, 562949953425552, NaN, -Infinity);
inputs1.push(a3);
inputs3.push(o5);
inputs4.push(1, -2147483648, 2147483647, -1073741823);
sweep0(19);
run0(100.5, a3, 1, o6, -1);
run0(-1.5, a3, 4, o2, -1);
run0(-1.5, a3, 3, o3, 1073741823);
run0(3.25, a4, 3, o3, -1);
run0(-1.5, a3, 2, o3, -1);
run0(-1.5, a3, 1, o4, undefined);
run0(-1.5, a3, 7, o4, -1);
run0(100.5, a3, 4, o2, 1073741823);
a3[3] = 1147135246;
delete a3[4];
run0(100.5, a3, 4, o2, 1073741823);
run0(-0.5, a4, 1, o3, -0.5);
run0(undefined, a3, 2, o3, undefined);
run0(undefined, a3, 7, o3, undefined);
