var results = [];
var grid = [[-6, 0, -10, 1, 0, 1, -3], [3, 1, 3, 6, 4, 3]];
var o0 = {x: -2, y: 2};
function test0(f0, k0, Make0) {
  var a0 = [2, -2, 0, -2, 2, 2, 26];
  var v0 = f0() * grid[f0() & 1][3];
  var v1 = o0.x + o0.y;
  var v2 = 1 / grid[v1 & 1].length;
  grid[f0() & 1][0] = 12 + a0[k0];
  var h0 = new Make0(v0 & 3);
  results.push(h0[0]);
  results.push(h0);
  var a1 = [v0];
  var h1 = new Make0(1);
  h1[2] = a0[2];
  results.push(h1);
  var a2 = [4, 3, 22, 4, 3, 32];
  return [v2, a1[0], results.push(a2)];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(f1, k1, Make1) {
  record(test0(f1, k1, Make1));
}
var k2 = 3;
function f2(v3, v4) {
  return grid[o0.missing & 1][k2 + 2];
}
var inputs0 = [f2];
var inputs1 = [3];
var Make2 = Array;
var Make3 = Array;
var inputs2 = [Make2, Make3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
var a3 = [0, -2, 15, -2, -2, -2, 18];
a3.push(4);
function f3(v5, v6) {
  return a3[k2 >> 1];
}
function C0(v7, v8) {
  this.y = v8;
}
var Make4 = C0;
var g0 = 1;
function f4(v9, v10) {
  return grid[g0 & 1][1];
}
%PrepareFunctionForOptimization(test0);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0(f3, 3, Make3);
Make2 = Make4;
f2 = f4;
o0.extra = 4;
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(4);
run0(f3, 3, Make3);
