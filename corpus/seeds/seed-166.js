// crankcase: keep-code
var results = [];
var g0 = -1;
var g1 = 0;
function test0(v2, v5) {
  "use strict";
  g0 = g0;
  g0 = g0++;
  for (var i0 = 0; i0 < 3; i0++) {
    if (i0 === 1) %OptimizeOsr();
    g1 = g0;
    for (var i1 = 0; i1 < 2; i1++) {
      for (var i2 = 0; i2 < 2; i2++) {
        g0++;
      }
    }
  }
  for (var i3 = 0; i3 < 4; i3++) {
    if (i3 === 1) %OptimizeOsr();
    var v0 = g0 - i3 + 0;
    var v1 = g0++ + (v2 - g1) | 0;
    var v3 = i3 - g0 < g0--;
    var v4 = 1 / (i3 - g0 + g1 - (g1 - v5));
    v2 += v0;
    g1 += v1;
    results.push(v3);
    results.push(v4);
  }
  for (var i4 = 0; i4 < 3; i4++) {
    if (i4 === 2) %OptimizeOsr();
    results.push(g1);
    for (var i5 = 0; i5 < 4; i5++) {
      v5 = v5-- - i5 >= v2;
    }
  }
  for (var i6 = 0; i6 < 4; i6++) {
    if (i6 === 2) %OptimizeOsr();
    var v6 = ++v2 !== v2;
    var v7 = v6 - g0 + 4 >= g0;
    var v8 = i6 - (v7 - v2) | 0;
    var v9 = g1++ | 0;
    v2 += v8;
    results.push(v9);
  }
  for (var i7 = 0; i7 < 4; i7++) {
    if (i7 === 1) %OptimizeOsr();
    results.push(g0);
    g0++;
  }
  return [v2, v5];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v10, v11) {
  try {
    record(test0(v10, v11));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [3, 5, 5, 3];
var inputs1 = [-17, -3, 1];
function sweep0(count) {
  "use strict";
  for (var i8 = 0; i8 < count; i8++) {
    run0(inputs0[i8 % inputs0.length], inputs1[i8 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-8, -1073741824, -1, 1073741824, -0, -512);
inputs1.push(-6, -1, -1073741823, -2, 0, 1, -1);
sweep0(16);
try {
  g0 = -0;
} catch (e) {
  record(e.name);
}
sweep0(4);
try {
  g0 = 2.5;
} catch (e) {
  record(e.name);
}
sweep0(4);
run0(-1, -1);
run0(0, 0);
run0(3, 2.5);
run0(27, -17);
run0(undefined, undefined);
run0(NaN, NaN);
