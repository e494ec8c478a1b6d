// crankcase: keep-code
var results = [];
var k0 = 3;
function test0(a0, v0, v1, Make0, b0, v3) {
  for (var i0 = 0; i0 < 4; i0++) {
    if (i0 === 2) %OptimizeOsr();
    v0 += a0[2];
    a0[2] += v1;
  }
  var h0 = new Make0();
  v1 += h0.length;
  var v4 = a0[v1 & 7];
  a0[v1 & 7] = 0.5;
  var v5 = a0[k0 + 2];
  return (v0 ^ v1) + v4 + v5;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v6, Make1, b1, v7) {
  var a1 = [1, 8, -1, 3, , 27].slice(0);
  try {
    record(test0(a1, v6, v6, Make1, b1, v7));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [100.5, -2.75, 0.5, 3.25];
var Make2 = Array;
var inputs1 = [Make2];
var inputs2 = [7, 0, 5, 2, 6, 1, 3];
var inputs3 = [-0.5, 0.5, 2.5, 0.1];
function sweep0(count) {
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length], inputs1[i1 % inputs1.length], inputs2[i1 % inputs2.length], inputs3[i1 % inputs3.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
inputs0.push(-10000000000000000000, 1073741824, -0, -0.25, Infinity);
inputs3.push(-0, 2147483647, 1e+21, -1, 1073741823);
sweep0(23);
run0(-1073741825, Make2, 2, 2.5);
run0(-0.5, Make2, 0, 0.1);
run0(100.5, Make2, 7, -0);
run0(1.5, Make2, 6, 1.5);
run0(undefined, Make2, 3, 0.5);
run0(-2.75, Make2, 3, -2.75);
run0(-0, Make2, 1, -0);
run0(Infinity, Make2, 3, Infinity);
