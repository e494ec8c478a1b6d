// crankcase: gc-every=11 assertions keep-code
var results = [];
var t1 = new Uint32Array(6);
var o0 = Object.create({pa: 0.5, x: 2, y: 9});
function test0(t0, k0, f0, v2, b0, t2) {
  for (var i1 = 0; i1 < 3; i1++) {
    if (i1 === 1) %OptimizeOsr();
    b0 = (0 + (((v2 >>> 1) / 8 >>> 30 >>> (o0.x !== b0 ? -2147483648 : 4)) + b0 >>> 0) >>> 0 >>> 30) % 16;
  }
  var v0 = b0;
  var v1 = f0(v2, v2, t0[k0]);
  var v11 = v2 >>> 4 | 0;
  var v3 = t0[k0] / 1 != t0[k0 + 1];
  var v10 = b0 & 2 ? t0[v3 & 7] : t1[t0[2] & 3];
  t1[1] ^= o0.x;
  for (var i2 = 0; i2 < 2; i2++) {
    results.push(v10);
  }
  var v4 = (b0 & 2 ? t0[v3 & 7] : t1[t0[2] & 3]) | 0;
  t2[2] = t0[k0];
  return v0 + v1 + v4;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(t3, k1, f1, v5, b1, t4) {
  record(test0(t3, k1, f1, v5, b1, t4));
}
var t5 = new Float64Array([Infinity, NaN, 4503599627375212, -1, 144115188075855630, -1]);
var inputs0 = [t5, t1];
var inputs1 = [3];
var k2 = 3;
function f2(v6, v7) {
  return t1[k2] > t1[k2 + 2];
}
var inputs2 = [f2];
var inputs3 = [7, 2, 6, 9, 7];
var inputs4 = [7, 0, 5, 2, 6, 1, 3];
var t6 = new Uint32Array([9, 1, 2, 5, 2147483648, 4294967295]);
var t7 = new Float64Array([-9007199254740994, 0, 2147483648, Infinity, 254.5, 1152921504606847000]);
var inputs5 = [t6, t7];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length], inputs5[i0 % inputs5.length]);
  }
}
function f3(v8, v9) {
  t5[v9 & 3] = t5[2 - k2];
  return 0;
}
var t8 = new Uint32Array(3);
%PrepareFunctionForOptimization(test0);
sweep0(9);
%DeoptimizeFunction(test0);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(5, 9, 7, 2, -2, 1, -3);
inputs3.push(1, 0, -8, -2689277696, -5, -1, -1073741824);
sweep0(17);
k2 = 5;
sweep0(5);
f2 = f3;
run0(t1, 3, f2, 7, 7, t7);
run0(t1, 3, f2, -0, 0, t6);
run0(t5, 5, f2, 2, 7, t6);
run0(t5, 3, f2, null, 3, t7);
run0(t5, 3, f2, null, false, t7);
run0(t5, 3, f2, -2147483648, 1, t7);
