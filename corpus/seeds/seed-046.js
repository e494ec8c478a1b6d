// crankcase: keep-code
var results = [];
var g0 = 1;
function C2(v10, v11) {
  this.pa = 0;
  this.x = v11;
  this.y = v10;
  this.z = g0;
}
var o1 = new C2(1, 4);
function test0(b0, C0, v0, o0, C1, v7) {
  if (b0 & 2 && (b0 & 1 && (b0 & 2 ? b0 & 1 ? new C0(v0, o0.x).x >>> 0 : 8 : 3) !== -2147483647)) {
    v0 -= Math.floor(o0.x / v0);
  } else {
    var v1 = Math.floor((4262539925 ^ new C1(v0, v0 - g0).z) / 16) >>> 0;
    var v2 = (g0 << v0 && v1) >>> 0;
    var v3 = v0 % (g0 & v0) >>> 0;
    var v4 = new C1(Math.floor((4262539925 ^ new C1(v0, v0 - g0).z) / new C1(v2, v2).z), g0 | 0).z >>> 0;
    results.push(v3);
    results.push(v4);
  }
  var v5 = new C1(o0.x + (g0 | 0), (g0 | 0) + o0.x >> 2901664037).x >>> 0;
  var v6 = ((-12 / 8 | 0 | -2) >> ((v0 | 4294967295) << new C1(-2147483647, new C1(o0.z, v0).y).x)) + (-2 / new C1(-12 / 8 | 0 | -2, v7).x | 0);
  var v8 = new C1(v5 && g0, -1 | 0 | 1).y >>> 0;
  var v9 = (3 >> new C1(g0, g0).x) + -2147483647;
  o1.x = new C2(o0.z, v9 >> g0 | v9 << 32 - g0).y;
  o1.y = g0;
  o0.x = g0 | g0;
  return [v0, o0.y, v6, v8, v9, 3 | 0];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(b1, C3, v12, v13) {
  var o2 = {y: -1, x: 0, pa: 0, z: v12};
  try {
    record(test0(b1, C3, v12, o2, C3, v13));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [7, 0, 5, 2, 6, 1, 3];
function C4(v14, v15) {
  this.x = v15;
  this.y = 0;
  this.pa = 0;
  this.pb = 0;
  this.z = g0;
}
var inputs1 = [C4];
var inputs2 = [2147483648, -17, 2147483648];
var inputs3 = [4294967295, 2147483648, 4294967294, 4294967295, 4294967295];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
function C5(v16, v17) {
  this.x = v16;
  this.z = 32;
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(C2);
inputs2.push(1073741823, 2147483647, -2147483647, 2789559404, -1, 3101492773, 4294967294, 4294967295);
inputs3.push(-2147483648, 219531199, 1073741824, -0, 2147483647, 4294967294, -10);
sweep0(23);
try {
  g0 = undefined;
} catch (e) {
  record(e.name);
}
try {
  g0 = 0.1;
} catch (e) {
  record(e.name);
}
sweep0(5);
run0(0, C4, -0.5, 4294967295);
run0(1, C4, -0, 4294967295);
run0(3, C4, null, null);
run0(5, C5, 2147483648, 4294967295);
run0(5, C4, 1073741824, 4294967294);
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(2, C4, 4294967294, 4294967295);
}
run0(2, C4, -2147483648, -2147483648);
run0(3, C4, undefined, undefined);
