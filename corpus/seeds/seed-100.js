// crankcase: keep-code
var results = [];
var k0 = 2;
var t3 = new Float64Array([-1, -0, 0.1, -0.5, -0, NaN]);
var noop0 = Math.sqrt;
var proto0 = Object.create({qa: 0, qb: 0, qc: 0, qd: 0});
proto0.pa = noop0;
proto0.x = 5;
proto0.y = 1;
var o0 = Object.create(proto0);
o0.x = 7;
var g0;
function test0(b0, v1, t0, t1, v4, t2) {
  for (var i1 = 0; i1 < 2; i1++) {
    var v13 = Math.round(b0 & 1 ? Math.abs((v1 || t0[k0]) - 0) : t0[k0] - k0 | 0);
    results.push(v13 + ~v13);
    var v0 = Math.round(b0 & 1 ? Math.abs((v1 || t0[k0]) - 0) : t0[k0] - k0 | 0);
  }
  var v2 = t0[1] >> (v1 + k0 | 0) != t1[1];
  var v3 = t0[1] >> (v1 + k0 | (g0 = 2.5, 2)) > v4;
  t0[k0 - 2] |= t1[2];
  var v5 = Math.abs(v3 + v4);
  var v6 = v3 + v4 ? 1 : 2;
  var v12 = t0[k0 - 2];
  v1 = v12;
  t1[k0 - 2] = Math.abs(t2[5]) ? 1 : 2;
  t1[k0 - 2] = -3;
  var v7 = t1[k0 - 2];
  t2[0] = Math.abs(~v5);
  var v8 = t3[0];
  t2[0] = Math.abs(Math.abs(t0[k0]));
  var v9 = t3[0];
  return [t2[0], v0, v2, v6, v7, v8, v9, t3[2]];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(b1, v10, t4, t5, v11) {
  record(test0(b1, v10, t4, t5, v11, t4));
}
var inputs0 = [7, 0, 5, 2, 6, 1, 3];
var inputs1 = [7, 1];
var t6 = new Uint8ClampedArray([7, 7, 1, 8, 2147483648, 3774317692]);
var t7 = new Float64Array([1.5, -0, NaN, NaN, -0, 1.5]);
var t8 = new Uint8ClampedArray([4, 2934687127, 4294967294, 2147483648, 4294967294, 4000000000]);
var inputs2 = [t6, t7, t8];
var t9 = new Uint8ClampedArray([9, 4, 4, 2, 3076636995, 35]);
var t10 = new Float32Array([-0.5, -0, NaN, 2147483648, 0.5, 255.5]);
var inputs3 = [t9, t10];
var inputs4 = [0, 2, 1073741824];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length]);
  }
}
var t11 = new Uint8ClampedArray([-1, 4294967295, -1, 3303503513, 2147483648, 4000000000]);
var t12 = new Uint8ClampedArray([4, 3, 2, 9, 2147483648, 2316293883]);
var t13 = new Float64Array([NaN, NaN, 4294967295, -0, 4294967297, 4294967296]);
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(59951, 2147483647, -5, -2147483648, -1, 0, 1073741823);
inputs4.push(433164965, 8388607, 1100015302, 173494732, -2147483648);
sweep0(19);
t10[1] = -0;
k0 = 0;
sweep0(3);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
sweep0(19);
run0(1, 7, t11, t9, 1073741824);
run0(1, 7, t12, t10, 2);
run0(1, 7, t7, t10, 1073741824);
run0(6, 1, t13, t10, 2);
run0(5, Infinity, t8, t10, Infinity);
run0(0, undefined, t6, t9, undefined);
