var results = [];
function test0(k1, v1, v2, t0) {
  var k0 = k1;
  var v0 = v1 & 1 ? v2 : -2147483647;
  t0[k1 + 2] = -17;
  var v3 = t0[2 + k1];
  var v4 = t0[k1 + 2];
  v2 /= v4;
  t0[k1 - 1] -= v1;
  t0[k1 - 1] %= -2147483647;
  var v5 = t0[k1 - 1];
  t0[0]--;
  return [v2, v0, v3, v5];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(k2, v6, v7, t1) {
  record(test0(k2, v6, v7, t1));
}
var inputs0 = [3];
var inputs1 = [4, 3, 7];
var inputs2 = [6, 4];
var t2 = new Uint32Array([7, 1, 1, 4, -20, 4294967295]);
var t3 = new Uint8ClampedArray([4, 4000000000, 2971087355, 4294967295, 4294967295, 4000000000]);
var t4 = new Float32Array([-1, 3.25, 2147483648, -1.5, NaN, 36893488147419100000]);
var inputs3 = [t2, t3, t4];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(6, 5, 4);
inputs1.push(-7, -9);
inputs2.push(-6, -1, -7, 21);
sweep0(12);
inputs0.push(-1073741824, -4194304);
inputs1.push(-1, 1073741823, 0);
inputs2.push(-1319, 1073741823, 1, 14674);
sweep0(17);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(17);
inputs0.push(9, 5, -0);
inputs1.push(1, -6, -1);
inputs2.push(1073741823, 47993);
sweep0(22);
