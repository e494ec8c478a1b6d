// crankcase: deopt-at=46
var trace = 0;
var results = [];
var grid = [[0.1, -2.75, -2.75, 100.5, 3.25, 3.25], [4, -3, -2, -2, 28, -3]];
var k2 = 2;
function helper0(p0, p1) {
  return p0 - p1;
}
function test0(v1, a0, k0, v2, a1, k1) {
  var v0 = v1 >> ((v1 < v1 ? a0 : grid[a0[k0 + 2] & 1])[3 - (v1 >>> 0) % 5] < undefined ? v1 * v2 | 0 : v1) | v1 << 32 - ((v1 < v1 ? a0 : grid[a0[k0 + 2] & 1])[(v1 >>> 0) % 5] < undefined ? v1 * v2 | 0 : v1);
  a0[k0] = a1[k1 + 1] >>> 0;
  a0[k1] = (v2 ? v2 : (~~v0 ? a1 : grid[v0 & 1])[(v1 >> 1 >>> 0) % 3]) >>> 0;
  for (var i0 = 0; i0 < a0.length && i0 < 5; i0++) {
    a0[i0 + 1] = 1.5;
    var v3 = trace++ % 3 && trace++ % 3 ? v0 > v0 ? v2 ? v2 : (~~v0 ? a1 : grid[v0 & 1])[(v1 >> 1 >>> 0) % 3] : undefined : v0 >>> 7 | v0 << 25 || v2 >>> 7 | v2 << 25 ? k0 : (trace++ % 3 ? trace++ % 3 ? a0 : a0 : a0)[k2];
    v0 += v3;
  }
  v1++;
  a1[2] = 1.5;
  a1[0] = 1;
  return helper0(v1, v0);
}
var fuse = -1;
function record(result) {
  results.push(result);
  print(result);
}
function run0(v4, a2, k3, v5) {
  var a3 = fuse >= 0 ? a2 : a2.slice(0, 8);
  record(test0(v4, a2, k3, v5, a3, k3));
}
var inputs0 = [3, 2, 1, 1];
var a4 = [2, -6, -12, 3, true, undefined];
var inputs1 = [a4];
var inputs2 = [2];
var inputs3 = [1.5, -1.5];
function sweep0(count) {
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length], inputs1[i1 % inputs1.length], inputs2[i1 % inputs2.length], inputs3[i1 % inputs3.length]);
  }
}
var a5 = [];
%PrepareFunctionForOptimization(test0);
sweep0(6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0(undefined, a4, 2, undefined);
run0(1, a5, 2, 1.5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(6);
run0(1, a5, 2, 1.5);
a4[3] = 9007199254740992;
k2 = 38;
a4.y = 1;
sweep0(6);
