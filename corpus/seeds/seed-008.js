// crankcase: tier=optimized keep-code
var results = [];
var trace = 0;
var g0 = -2;
var fuse = -1;
var hook0 = {valueOf: function () {
  trace = trace * 3 + 4 & 65535;
  return this;
}, toString: function () {
  if (fuse-- === 0) {
    g0 = undefined;
  }
  return 9;
}};
function helper0(v1, b0) {
  "use strict";
  try {
    v1 += g0;
    var v2 = v1 % 7 | 0;
    if (b0 & 1) throw {name: "thrown"};
    results.push(v2);
  } catch (e) {
    var v3 = hook0 < g0;
    results.push(v3);
  } finally {
    g0 = 1;
  }
  var v4 = Math.min(g0 / g0, g0 % -2147483648 | 0);
  return v1 + v4;
}
%PrepareFunctionForOptimization(helper0);
function test0(v5, b1, v9) {
  var v0 = helper0(v5, b1) * (hook0 % 16);
  g0 = g0;
  var v6 = v5 % -7 * (g0 % -2);
  v5 %= helper0(v5, b1) % 7;
  var v7 = v5 % -7 * (g0 % -2);
  var v8 = (v9 || g0) | 0;
  var v10 = 4 % 386294338 / v7 * hook0;
  var v11 = Math.fround(v8 / v8 / v7);
  g0 = v7 % 7;
  g0 = v7;
  v7 = v9 || g0;
  g0 = v8 / v8;
  return v5 - v0 + v6 + v7 + v10 + v11;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v12, b2, v13) {
  try {
    record(test0(v12, b2, v13));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [1, 9];
var inputs1 = [7, 0, 5, 2, 6, 1, 3];
var inputs2 = [9, 2, 824361434, hook0];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
try {
  g0 = 2.5;
} catch (e) {
  record(e.name);
}
sweep0(140);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
fuse = 2;
sweep0(4);
inputs0.push(-9, 1, -5, -1073741824, -8);
inputs2.push(hook0, 128, 1324677266, 16, -2147483648);
sweep0(19);
fuse = 2;
sweep0(4);
run0(1, 3, -1519806345);
run0(false, 7, false);
run0(-0, 3, 824361434);
run0(1, 7, NaN);
run0(9, 2, 824361434);
run0(1, 7, 396907661);
run0(9, 5, 824361434);
run0(undefined, 3, 9);
run0(1, 5, 824361434);
run0(9, 1, NaN);
run0(-2147483648, 7, -2147483648);
run0(undefined, 5, undefined);
