// crankcase: gc-every=1 assertions keep-code
var results = [];
function helper0(v0) {
  return Math.fround(Math.cos(v0));
}
%PrepareFunctionForOptimization(helper0);
var a2 = [-0.5, -1.5, 1.5, 3.25, 3.25, 1.5];
var t1 = new Uint32Array([2149339148, 3574229711, 3561039200, 3524622678, -1822992287, -4194304]);
function test0(t0, k0, v1, v3, v4, b0) {
  t0[k0 + 1] = Math.fround(Math.exp(Math.fround(Math.cos(helper0(v1))))) >>> 0;
  var v2 = Math.fround(Math.asin(2.5)) >>> 0;
  if (v3 >= v2) {
    var a0 = [Math.fround(Math.cos(helper0(v1))), helper0(v1)];
    v4 += a0.length;
  }
  var a1 = [];
  a1[(Math.fround(Math.sin(v1)) >>> 0) % 4] = (b0 & 2 && v3 < v4 ? -1073741823 & 2147483647 : a2[k0 + 1]) >>> Math.fround(Math.sin(v3 & 1 ? v1 : t1[1]));
  t1[4] >>>= 30;
  return [v4 >>> 0, v2];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(t2, k1, v5, v6, v7, b1) {
  try {
    record(test0(t2, k1, v5, v6, v7, b1));
  } catch (e) {
    record(e.name);
  }
}
var t3 = new Uint32Array(3);
var inputs0 = [t3];
var inputs1 = [3];
var inputs2 = [2, -3, 3, -1, -2];
var inputs3 = [4000000000, 2147483648];
var inputs4 = [7, 1, 7, 9, 6];
var inputs5 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length], inputs5[i0 % inputs5.length]);
  }
}
var g0 = -3;
var t4 = new Float64Array([0.5, -0, -0, 0, 4294967296, -10000000000000000000]);
var t5 = new Uint32Array([4294967295, 2183597105, 4062747444, 4000000000, 2480880118, -1]);
for (var i1 = 0; i1 < 3; i1++) {
  try {
    record(helper0(g0));
  } catch (e) {
    record(e.name);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(2, 1, -67108864, 0, 4, undefined, -1);
inputs2.push(-2147483647, -7, 0, -2097152, 4000000000, -1);
inputs3.push(2917791915, 8388607, -193302305, -955240028, -0, -1456002341, -0);
inputs4.push(-131072, -1, 1073741823, 1, 0, 1073741823);
sweep0(23);
try {
  g0 = 2147483647;
} catch (e) {
  record(e.name);
}
sweep0(5);
try {
  g0 = 0;
} catch (e) {
  record(e.name);
}
try {
  %DeoptimizeFunction(test0);
} catch (e) {
  record(e.name);
}
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(23);
run0(t4, 3, -2, 2147483648, 1, 2);
run0(t3, 3, -3, 2147483648, 7, 3);
run0(t3, 6, -3, 4000000000, 7, 2);
run0(t3, 3, 0, 0, 0, 3);
run0(t3, -8388608, -3, 4000000000, 1, 6);
run0(t3, 3, 3, 2147483648, 0, 6);
run0(t5, 3, -2, 2147483648, 7, 6);
run0(t3, 3, -0, -0, -0, 6);
run0(t3, 3, Infinity, Infinity, Infinity, 1);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(23);
run0(t5, 3, -2, 2147483648, 7, 6);
