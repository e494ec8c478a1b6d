var results = [];
var g0 = 2;
function test0(v1, b0) {
  var v0 = v1 >> v1 | v1 << 32 - v1;
  var v2 = 1 / (v1 >> (v1 | 1) | v1 << 32 - (v1 | 1));
  var v3 = String.fromCharCode(7).length;
  var v4 = 1 / ("abc" & 3);
  var v5 = (v0 >> v4 | v0 << 32 - v4) >>> 0;
  var v6 = (b0 & 1 ? v2 >>> 0 : 1) + (v2 >> 1);
  var v7 = v0 >>> (v2 >> 1) | 0 | 0;
  var v8 = v0 >>> v7 >>> 0;
  for (var i0 = 0; i0 < (v8 & 3); i0++) {
    var v9 = (v7 >> 3 | 255) * (v5 >> 32);
    var v10 = ((v9 >> v6 | v9 << 32 - v6) & 63) >>> 0;
    var v11 = 1 / (v2 & 63);
    v2 += v10;
    results.push(v11);
  }
  g0 = g0;
  return [v2 | 0, v3, v4, v6];
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(v12, b1) {
  try {
    record(test0(v12, b1));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [4294967295, 20];
var inputs1 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  "use strict";
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length], inputs1[i1 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-1451928255, -11, 4294967294);
sweep0(13);
try {
  g0 = undefined;
} catch (e) {
  record(e.name);
}
try {
  g0 = 1073741824;
} catch (e) {
  record(e.name);
}
sweep0(9);
try {
  g0 = 3.4028236e+38;
} catch (e) {
  record(e.name);
}
try {
  g0 = Infinity;
} catch (e) {
  record(e.name);
}
sweep0(9);
inputs0.push(1, 2147483647);
sweep0(19);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(19);
