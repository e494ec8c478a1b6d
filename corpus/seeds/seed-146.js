// crankcase: keep-code
var results = [];
var g0 = 23;
function helper0() {
  "use strict";
  var v5 = 1 / g0--;
  var v6 = g0-- - 0;
  return v5 - v6;
}
%PrepareFunctionForOptimization(helper0);
function helper1() {
  "use strict";
  return helper0();
}
%PrepareFunctionForOptimization(helper1);
var k1 = 2;
function helper2(v8, t2, t3) {
  "use strict";
  var v4 = helper1() | 0;
  var v7 = helper1() != v8;
  try {
    var v9 = t2[1 + k1];
    t2[k1] = 4;
    t2[2 + k1] = 0;
    var v10 = t3[k1];
    v8 = helper0();
    var v11 = t3[k1];
    if (v11 == 3) throw {name: "thrown"};
    results.push(v9 | 0);
    results.push(v10);
  } catch (e) {
    t2[v8 & 3] = -0.5;
    t2[v8 & 3] = 3;
    t2[(v8 & 3) - 1] = 100.5;
    t3[v8 & 3] = 4;
    var v12 = helper0() >= helper1();
    var v13 = helper1() == -2;
    var v14 = helper0() === 4;
    var v15 = helper1() === helper1();
    results.push(v12);
    results.push(v13);
    v8 += v14;
    results.push(1 / v15);
  } finally {
    v8++;
  }
  return v8 + t3[0] + v4 - 1 / v7 + k1;
}
%PrepareFunctionForOptimization(helper2);
function test0(t0, k0, t1, b0, t4) {
  "use strict";
  t0[2 + k0] = 1;
  t0[2 + k0] = -2.75;
  t1[2 + k0] = -1.5;
  t0[2 + k0] = -1.5;
  var v0 = t0[k0 + 1];
  var v1 = t0[2 + k0];
  var v2 = t0[k0 + 2];
  g0 = 2.5;
  g0 = 1.5;
  g0 = 0.1;
  v1 = 1;
  var v3 = helper1() <= helper1();
  var v16 = helper0() | 0;
  if (b0 & 2) throw {name: "thrown"};
  t0[k0] = g0;
  return [t0[0], t1[2], v0, v1, v2, v3, v16, helper2(v16, t0, t4)];
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(t5, k2, t6, b1) {
  try {
    record(test0(t5, k2, t6, b1, t5));
  } catch (e) {
    record(e.name);
  }
}
var t7 = new Float32Array([NaN, -0, 0, -Infinity, 2147483648, -1e-320]);
var inputs0 = [t7];
var inputs1 = [2];
var t8 = new Float32Array([1073741823.5, Infinity, -0, -0, -1, 1073741823.5]);
var inputs2 = [t8];
var inputs3 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
var t9 = new Int32Array([2458198695, 4294967295, 3538522414, 2147483647, 4294967295, 2147483647]);
var t10 = new Int8Array([3707669898, -2147483648, 4294967294, 2979426024, -3, 4294967295]);
var t11 = new Int32Array([3920220137, 4052254507, -2147483648, 2147483648, 4037766606, 2147483648]);
var t12 = new Float32Array([NaN, 9007199254740991, -10000000000000000000, -10000000000000000000, 8796093025598, 4294967295]);
%PrepareFunctionForOptimization(test0);
sweep0(9);
%ClearFunctionFeedback(test0);
%PrepareFunctionForOptimization(test0);
sweep0(3);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(t9);
inputs1.push(undefined, 6, -2, 8, 4, 5, 3);
sweep0(17);
try {
  k1 = undefined;
} catch (e) {
  record(e.name);
}
try {
  g0 = -0;
} catch (e) {
  record(e.name);
}
sweep0(2);
run0(t10, 2, t8, 2);
run0(t7, 2, t10, 7);
run0(t7, 2, t8, 2);
run0(t7, 1, t8, 1);
run0(t11, 2, t8, 6);
run0(t12, 2, t12, 1);
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(t7, 2, t8, 5);
}
