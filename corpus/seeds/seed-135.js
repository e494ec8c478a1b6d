// crankcase: keep-code
var results = [];
var t1 = new Uint32Array([3, 8, 4, 2, 4000000000, 2147483648]);
function helper0(v12) {
  return v12;
}
%PrepareFunctionForOptimization(helper0);
var a0 = [];
function test0(v1, v4, t0, k0, k1) {
  var v0 = Math.ceil(v1 * v1) ? 1 : 2;
  var v2 = 4 - -1;
  var v3 = Math.ceil(v4) / 1;
  var v5 = Math.imul(2 - Math.clz32(t0[k0]), (0 >>> 0) + (v4 * v4 - 0));
  t0[k0 - 2] = v0 === 2 ? Math.abs(v0) >> v3 * t0[0] : Math.ceil(v2);
  var v6 = -(-Math.ceil(v2));
  var v7 = -(-(-1.5 * t1[k1]));
  var v11 = -1.5 * v3;
  helper0(a0[4294964689 & 7]);
  if (v6) {
    results.push(v11);
  }
  var v8 = +(-(-1.5 * t1[k1]));
  return [v0, v5, v6, v7, v8];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v9, v10, t2, k2) {
  record(test0(v9, v10, t2, k2, k2));
}
var inputs0 = [0, -9];
var inputs1 = [0.5, 100.5, 0.1, 0.1];
var inputs2 = [t1];
var inputs3 = [2];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
var noop0 = Math.ceil;
%PrepareFunctionForOptimization(test0);
sweep0(6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
inputs0.push(1e+21, noop0, -3, 16384, -2147483647, true, 0);
inputs1.push(-0, 1073741824, -0, 1073741823.5, -0, -0);
inputs3.push(1, 2, 7, 5, -1, -0);
sweep0(14);
t1[1] = -1.5;
t1[2] = -1;
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(14);
t1[0] = undefined;
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(14);
run0(-9, -0, t1, 2);
run0(-9, 2147483647, t1, 2);
run0(0, 0.5, t1, 2);
run0(0.1, 0.1, t1, 2);
run0(undefined, undefined, t1, 2);
run0(undefined, undefined, t1, 2);
