// crankcase: tier=baseline gc-every=29 keep-code
var results = [];
function helper0(k2, a1, v2, v3) {
  var k1 = k2 * 2;
  var v1 = a1[(v2 ? a1 : a1)[(v3 >>> 0) % 5] - 0];
  return v1;
}
%PrepareFunctionForOptimization(helper0);
var a2 = [null, 1, 14, 3, -6, 6];
function test0(a0, k0, a3, a4) {
  a0[k0]++;
  var v0 = helper0(1, a2, a2[k0], a3[2]);
  var v4 = a0[k0];
  a3[k0] = 0.5;
  var v5 = a0[(a4[k0] >>> 0) % 2];
  return [v0, v4, v5, v5];
}
var fuse = -1;
function record(result) {
  results.push(result);
  print(result);
}
function run0(a5, k3) {
  var a6 = fuse >= 0 ? a5 : a5.slice(0, 8);
  var a7 = fuse >= 0 ? a6 : a6.slice(0, 8);
  record(test0(a5, k3, a6, a7));
}
var a8 = [2.5, -0.5, 3.25, 2.5, 3.25, 3.25];
var a9 = [undefined, 13, true, 0, 4, -5];
var inputs0 = [a8, a9];
var inputs1 = [2];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
var a10 = [100.5, 1.5, 100.5, 3.25, 2.5, -2.75];
var a11 = [1, 0, -3, null, -1, 3];
sweep0(4);
fuse = 1;
sweep0(2);
inputs1.push(8, 6, 27, -16777216, 10, 0, 3, 4);
sweep0(14);
a9.push(-2.75);
a8.push(2.5);
sweep0(2);
run0(a9, 28);
run0(a8, 40);
run0(a10, 2);
run0([6, -14, 0, 2, 17, 3], 2);
run0(a11, 2);
