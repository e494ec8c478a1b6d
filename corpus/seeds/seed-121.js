// crankcase: gc-every=5 assertions keep-code
var results = [];
var k0 = 3;
function helper0(a2, a3, k1) {
  for (var i3 = 0; i3 < 3; i3++) {
    results.push(a2[i3 - 1]);
    a2[i3 - 2] = typeof a3[k1] === "number";
  }
  var i4 = 4;
  while (i4-- > 0) {
    var k2 = k0;
  }
  return k1;
}
%PrepareFunctionForOptimization(helper0);
function test0(a0, v0) {
  for (var i0 = 0; i0 < 3; i0++) {
    v0 = a0[k0];
    for (var i1 = 0; i1 < 2; i1++) {
      for (var i2 = 0; i2 < 2; i2++) {
        a0[k0 + 2] = 0;
      }
    }
  }
  var a1 = a0;
  var v1 = helper0(a0, a0, k0) < a0[k0];
  return [v0, a1.length, v1];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(a4, v2) {
  record(test0(a4, v2));
}
var a5 = [0, -2, 3];
var inputs0 = [a5];
var inputs1 = [-2, 2];
function sweep0(count) {
  for (var i5 = 0; i5 < count; i5++) {
    run0(inputs0[i5 % inputs0.length], inputs1[i5 % inputs1.length]);
  }
}
var a6 = [-1, 3, 2, undefined, 28, 33];
a6.y = 1;
var a7 = [4, 0, 2, 2, 1, -1, 2];
var a8 = [3, -2, 0, -3, -19, 4];
var a9 = [4, -1, 1, -2, -3, -3, 21];
var a10 = [-2, 4, -3, 1, 3, -1, 19];
%PrepareFunctionForOptimization(test0);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(-0, 0.1, 1e+21, 2.5);
sweep0(16);
a5 = [23, 0, -12, -2, -1, 3];
k0 = -3;
sweep0(2);
run0(a6, 2);
run0([-2.75, -0.5, 0.1, 1.5, -0.5, 1.5], -2);
run0(a7, -2);
run0(a8, -2);
run0(a5, -0);
run0(a5, Infinity);
run0(a5, undefined);
run0(a9, 2);
run0(a10, 2);
run0(a5, undefined);
run0(a5, null);
