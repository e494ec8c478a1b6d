// crankcase: keep-code
var results = [];
var k0 = 2;
var t0 = new Uint32Array(1);
var grid = [[-1, -3, 3, 23, 4, -3, -3], [4294967296, 3.4028236e+38, 2147483647.5, Infinity, -10000000000000000000, NaN]];
function test0(v0, v1) {
  var a0 = [];
  var v2 = a0[k0 + 1];
  var v3 = a0[1 + k0];
  a0[3 - k0] = 4;
  var v4 = a0[k0 + 2];
  a0[a0.length] = t0[k0];
  var v5 = a0[a0.length];
  grid[v2 & 1][k0 + 2] = t0[k0];
  var v6 = grid[v2 & 1][k0 + 2];
  return [v3, v4, v5, v6, a0.push(k0)];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v7, v8) {
  record(test0(v7, v8));
}
var inputs0 = [0.5, 0.5];
var inputs1 = [2.5, 3.25, 100.5, 0.5];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(6);
k0 = -2;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-1, -1073741825, -0, 193956551, -0, -0);
inputs1.push(-0, 0, 3, 5e-324, 253409044, 4294967294, -0.25, -2147483647);
sweep0(14);
k0 = 4;
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(14);
k0 = -2;
k0 = -2;
sweep0(4);
run0(9007199254740992, 9007199254740992);
run0(-0, -0);
run0(-0, 100.5);
run0(-0.5, -0.5);
run0(undefined, 3.25);
run0(-0, -0);
run0(-0, 100.5);
run0(null, null);
run0(NaN, NaN);
