// crankcase: keep-code
var results = [];
var k0 = 2;
function test0(a0, a1, a2, v4) {
  var v0 = ~(1 / a0[k0] % 2 | 0);
  a0[k0] += 1 / v0;
  var v1 = a1[k0];
  for (var i0 = 0; i0 < 2; i0++) {
    for (var i1 = 0; i1 < 2; i1++) {
      for (var i2 = 0; i2 < 2; i2++) {
        a1[k0]++;
      }
    }
  }
  var v2 = a1[k0];
  a1[k0] = (a2[0] % 4 | 0) * 1;
  var v3 = Math.floor(v4 / v1) / (v4 % -3 | 0);
  return [v2, v3 | 0];
}
var fuse = -1;
function record(result) {
  results.push(result);
  print(result);
}
function run0(a5, v5) {
  var a3 = [4, 32, -1, -14, 3, 3, -2];
  var a4 = fuse >= 0 ? a3 : a3.slice(0, 8);
  record(test0(a3, a4, a5, v5));
}
var a6 = [2, -3, -2, 4, -3, 1, 24];
var a7 = [-1, 3, -12, 0, -1, -3, ,];
var a8 = [20, undefined, 2, -3, , -2];
var inputs0 = [a6, a7, a8];
var inputs1 = [-1073741824, 1421304175, 2, 0];
function sweep0(count) {
  for (var i3 = 0; i3 < count; i3++) {
    run0(inputs0[i3 % inputs0.length], inputs1[i3 % inputs1.length]);
  }
}
var a9 = [-2, -9, -1, -2, 15, -1];
var a10 = [35, null, , 3, 3, ,];
a10[1500] = 2;
var a11 = [-0.5, -2.75, -2.75, 3.25, -2.75, 0.5];
var a12 = [null, 4, 15, true, , 3];
%PrepareFunctionForOptimization(test0);
sweep0(6);
Array.prototype[1] = -1073741825;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
fuse = 1;
sweep0(4);
inputs1.push(2147483647, 1540281366, 17480808, -1073741825);
sweep0(16);
run0(a6, -0);
run0(a9, -1073741824);
run0(a6, -0);
run0(a10, -1073741824);
run0(a11, 2);
run0([-6, , null, null, , undefined], -1073741824);
run0(a12, 1421304175);
run0(a6, -0);
run0([-1, 9, true, 1, 25, 3], 1421304175);
run0(a8, -0);
run0(a7, -2147483648);
run0(a6, Infinity);
