// crankcase: keep-code
var results = [];
var k0 = 2;
function test0(t0, v0, a0, t1, v1, t2) {
  for (var i0 = 0; i0 < t0.length; i0++) {
    t0[4 - i0] = v0 * 2;
  }
  a0.length = 4;
  var v9 = Math.max(v1, -3) > (v1 & 1 ? v1 : v1)[1];
  v1 = v9;
  for (var i1 = 0; i1 < t1.length; i1++) {
    t1[i1] = (v1 ? t2 : t1)[k0];
  }
  var v2 = t1[2];
  t1[2] *= t2[t2[a0[k0]]];
  var v3 = t1[1];
  var v4 = v3 ? -3 * -1 + v1 : 0;
  var v5 = v0 ? v1 : -2;
  for (var i2 = 0; i2 < 2; i2++) {
    var v6 = v3;
    v3 = v3;
    v3 = v6;
    v0 += v6;
  }
  return [v0, v2, v3, v4, v5];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(t3, v7, a1, v8) {
  try {
    record(test0(t3, v7, a1, t3, v8, t3));
  } catch (e) {
    record(e.name);
  }
}
var t4 = new Uint8ClampedArray([2526563926, 2147483648, 2579599039, 4294967295, 4294967295, 4294967294]);
var inputs0 = [t4];
var inputs1 = [1, 6, 4, 9, 9];
var a2 = [0, 8, 0, -1, -2, -3];
a2.x = -1;
var a3 = [-2, 0, -8, 2, 34, -1];
var a4 = [0.1, 3.25, -0.5, 1.5, -0.5, 1.5];
var a5 = [0.5, 0.5, -1.5, -1.5, 0.1, 3.25];
var inputs2 = [a2, a3, a4, a5];
var inputs3 = [4, 2, -6, -2];
function sweep0(count) {
  for (var i3 = 0; i3 < count; i3++) {
    run0(inputs0[i3 % inputs0.length], inputs1[i3 % inputs1.length], inputs2[i3 % inputs2.length], inputs3[i3 % inputs3.length]);
  }
}
var a6 = [true, -3, -3, -1, -3, 10];
var t5 = new Uint32Array([5, 8, 2, 1, 4294967295, 4294967294]);
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(-1, 4294967295, 1073741823, -358267110);
inputs3.push(1, 1073741823, -2147483647, 13, 0);
sweep0(17);
try {
  t4[2] = 32;
} catch (e) {
  record(e.name);
}
sweep0(5);
run0(t4, 9, a5, -0);
run0(t4, null, a3, null);
run0(t4, 4, a6, 2);
run0(t5, 9, a5, -6);
run0(t4, 9, a2, 1);
run0(t4, undefined, a5, undefined);
run0(t4, NaN, a5, NaN);
