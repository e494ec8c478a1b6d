// crankcase: keep-code
var results = [];
var i2 = 0;
var g0 = 30;
var proto2 = {x: 5, y: 1};
var proto1 = Object.create(proto2);
var proto0 = Object.create(proto1);
function test0(v0, o0, b0, v6, o1, v11) {
  v0 = Math.fround(Math.pow(v0, 3)) >>> 0;
  for (var i0 = 0; i0 < 4; i0++) {
    results.push(o0.y);
    o0.y = Math.fround(Math.pow(v0, 3)) >>> 0;
  }
  var v1 = o0.x;
  o0.y = 0.5;
  var v2 = o0.x;
  var v3 = o0.x++;
  if (b0 & 1) {
    for (var i1 = 0; i1 < 2; i1++) {
      v0 = Math.fround(Math.pow(0, i1)) >>> 0;
    }
  }
  var v4 = o0.x++;
  for (i2 = 0; i2 < 3; i2++) {
    if (i2 === 2) %OptimizeOsr();
    for (var i3 = 0; i3 < 4; i3++) {
      var v5 = Math.fround(Math.pow(2, v0)) >>> 0;
      if (v0 !== v0) gc();
      v6 = v5;
    }
    var v7 = (g0 = (g0 += o0.x, o1.x)) * Math.fround(Math.pow(3478406817, 0.5));
    v0 += v7;
  }
  var f0 = function (v8, v9) {
    g0 = 9007199254740991;
    return v2;
  };
  var v10 = f0(v11, 2);
  for (var i4 = 0; i4 < 4; i4++) {
    if (i4 === 0) %OptimizeOsr();
    var o2 = Object.create(proto0);
    v3 += o2.x;
  }
  return [v0, o0.x, v6, v1, v2, v3, v4, v10];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v12, o3, b1, v13, o4, v14) {
  record(test0(v12, o3, b1, v13, o4, v14));
}
var inputs0 = [3, 2, 8, 3];
var o5 = {qa: 0, qb: 0, qc: 0, qd: 0};
o5.x = 8;
var o6 = Object.create(proto2);
var proto5 = {x: 2, y: 7};
var proto4 = Object.create(proto5);
proto4.y = 3567563966;
var proto3 = Object.create(proto4);
var o7 = Object.create(proto3);
o7.x = 3;
var inputs1 = [o5, o6, o6, o7];
var inputs2 = [7, 0, 5, 2, 6, 1, 3];
var inputs3 = [0.1, 3.25, -2.75, -0.5];
var proto6 = Object.create(proto1);
proto6.x = 5;
var o8 = Object.create(proto6);
o8.y = 1;
var o9 = Object.create(o8);
o9.x = 7;
var o10 = {x: 5};
var inputs4 = [o8, o9, o10];
var inputs5 = [2.5, 100.5, -2.75, 100.5];
function sweep0(count) {
  for (var i5 = 0; i5 < count; i5++) {
    run0(inputs0[i5 % inputs0.length], inputs1[i5 % inputs1.length], inputs2[i5 % inputs2.length], inputs3[i5 % inputs3.length], inputs4[i5 % inputs4.length], inputs5[i5 % inputs5.length]);
  }
}
var noop0 = Math.fround;
var proto8 = Object.create(o6);
proto8.pa = 0.5;
proto8.pb = 0.5;
proto8.pc = 0.5;
proto8.pd = 0.5;
proto8.x = 4;
var proto7 = Object.create(proto8);
proto7.x = 2;
var o11 = {x: 3, y: 6};
o11.__proto__ = proto7;
var o12 = Object.create(proto8);
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(1073741823, -4, -307819779, -1073741823, -1, 0, 33, -5);
inputs3.push(4294967295, -0, -2147483649, 364776528, -0, -2147483648, -0);
inputs5.push(-0, 0, -Infinity, -0);
sweep0(17);
g0 = 4000000000;
sweep0(4);
({x: 8, pa: noop0, pb: 0, pc: 0.5, y: 5}.pa = -1);
g0 = 0;
proto0.y = undefined;
sweep0(4);
run0(8, o11, 7, 0.1, o11, 2.5);
run0(2, o5, 1, 0.1, o8, -0);
run0(-2147483648, o6, 5, 3.25, o8, 100.5);
run0(8, o7, 3, 3.25, o12, -2.75);
run0(3, o6, 1, 0.1, o8, 2.5);
run0(-0, o6, 5, -0, o9, -0);
run0(NaN, o5, 0, NaN, o9, NaN);
