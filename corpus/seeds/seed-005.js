// crankcase: gc-every=11 assertions keep-code
var results = [];
var grid = [[-1.5, 100.5, 1.5, -1.5, 100.5, 0.5], [undefined, 0, 4, 2, -2, -2]];
function test0(b0, v1, k0, a0, C0, a1) {
  var v0 = 3;
  var a7 = new Array(4);
  results.push(a7[1]);
  if (b0 & 1) %DeoptimizeNow();
  grid[v1 & 1][k0] = -1.5;
  a0[3 - k0] = 9;
  a0[1] = a0.push(new C0(v1, v1).x);
  var v2 = a1.push(v0) - a1[k0] | 0;
  var v3 = 0 + a1.shift();
  var v4 = new C0(2, a0[a0.length]).z * -1;
  return [v2, v3, v4];
}
var fuse = -1;
function record(result) {
  results.push(result);
  print(result);
}
function run0(b1, v5, k1, a2, C1) {
  var a3 = fuse >= 0 ? a2 : a2.slice(0, 8);
  record(test0(b1, v5, k1, a2, C1, a3));
}
var inputs0 = [7, 0, 5, 2, 6, 1, 3];
var inputs1 = [-2.75, 0.1, 0.1, 0.1];
var inputs2 = [2];
var a4 = [3, -3, -2, 2, 1, 4];
var a5 = [2, 4];
var inputs3 = [a4, a4, a5];
function C2(v6, v7) {
  this.x = v6;
  this.pa = 0;
  this.y = v7;
  this.z = 3;
}
var inputs4 = [C2];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length]);
  }
}
var a6 = [2, 2, 1, 3, 1, -7, 3];
function C3(v8, v9) {
  this.x = -3;
  this.y = v9;
  this.z = 1;
}
function C4(v10, v11) {
  this.x = v11;
  this.y = v11;
  this.z = v11;
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%DeoptimizeFunction(test0);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
fuse = 1;
sweep0(4);
inputs1.push(2368654460, 0, -0.25, 2147483647);
inputs2.push(4, -67108864, 0, -2, -1073741824, 5);
inputs3.push(a6);
sweep0(19);
fuse = 5;
sweep0(4);
run0(2, -2.75, 2, a4, C2);
run0(3, 0.1, 2, a5, C3);
run0(1, 0.1, 2, a4, C4);
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(3, 0.1, 8, a4, C2);
}
run0(2, NaN, 2, a5, C2);
run0(2, -2147483648, 2, a4, C2);
