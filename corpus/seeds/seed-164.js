// crankcase: keep-code
var results = [];
var trace = 0;
var g0 = -12;
var grid = [[0.5, -2.75, 3.25, 1.5, -0.5, -2.75], [2.5, -1.5, 3.25, 2.5, -1.5, 3.25], [-17, true, -1, 0, 14, -1]];
var a3 = [4, 1, 0, 3, 1, 0];
function C0(v7, v8) {
  this.x = a3[(a3[2] >>> 0) % 3] / 2;
  this.y = v8;
}
var a4 = [0, -2, 0, 0, 0, 1];
var k3 = 3;
function test0(a0, k1, v1, a1) {
  "use strict";
  for (var i0 = 0; i0 < a0.length && i0 < 5; i0++) {
    var v0 = a0[i0 + 1];
    g0 = a0[1];
    results.push(v0);
  }
  for (var i2 = 0; i2 < a3.length && i2 < 5; i2++) {
    a3[i2] = new C0(a3[k1], a3[2 - k1]).x;
    var v9 = a4[k3 - 2];
    var v10 = a4[k3 - 2];
    a4[k3 + 2] = 4;
    a4[k3] = 3;
    g0 = v9;
    trace = v10;
  }
  var k0 = (a0[k1] >>> 0) % 4;
  grid[g0 & 1][k0] = a0[k0];
  if (trace-- % 3) {
    if (v1 != -14) {
      v1 += 0 - v1;
    }
    var v2 = a0.indexOf(v1) * -1;
    var v3 = 0 - grid[a0[0] & 1].push(v1);
    var v4 = 1 / grid[v2 & 1].length;
    var v5 = a1[2] - grid[a0[(a1[0] >>> 0) % 2] & 1][k0] | 0;
    results.push(v3);
    g0 = v4;
    results.push(v5);
  }
  return v1;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(k2, v6) {
  var a2 = [8, 3, -2, 40, -3, -3].slice(0);
  try {
    record(test0(a2, k2, v6, a2));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [3, 3];
var inputs1 = [3, 3];
function sweep0(count) {
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length], inputs1[i1 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(4);
try {
  g0 = 100.5;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(0, 3, 5, 1, -2, -3, -1, -33554432);
inputs1.push(-1073741823, -0, -1073741824, 2147483647, 21, -1, 914609697, 35);
sweep0(14);
run0(-536870912, 3);
run0(3, -0.5);
run0(-2, 3);
run0(9, 3);
run0(-3, 3);
run0(9, 3);
run0(3, -1);
run0(3, NaN);
