// crankcase: keep-code
var trace = 0;
var results = [];
var hook0 = {valueOf: function () {
  %DeoptimizeFunction(test0);
  return 7;
}};
function helper0(p0, p1) {
  return p0[p1];
}
function test0(a0, v2, a1, k0, k1, a2) {
  var v0 = (a0[0] | 0) / 1;
  var v1 = (v2 || helper0(a1, 1)) | 0;
  var v3 = a1[k0] ? 1 : 2;
  if (trace++ % 3) {
    v3 = 1;
  } else {
    var v4 = a0[1] + hook0;
  }
  var v5 = a0[k1 - 1];
  a0[k1 + 2] = -2;
  var v6 = a0[4 - k1];
  var v10 = v5 ^ 3;
  var v11 = v3 * 1;
  var v12 = v2 + 7;
  var v13 = v12 ^ 6;
  var v14 = v13 - v1;
  results.push(v10);
  v5 = v11;
  results.push(v14);
  a0[3 - k1] = -3;
  v3 = hook0 * hook0;
  var v7 = a0[(a2[0] >>> 0) % 3];
  a2[(a2[0] >>> 0) % 3] = 3.25;
  var v8 = a0[k0];
  a1 = [a1[k1]];
  return [a1[2], v0, v1, v3, v4, v5, v6, v7, v8, -2];
}
var fuse = -1;
function record(result) {
  results.push(result);
  print(result);
}
function run0(v9, k2) {
  var a3 = [-3, 2, 2, 1, true, -1].slice(0);
  var a4 = fuse >= 0 ? a3 : a3.slice(0, 8);
  var a5 = fuse >= 0 ? a3 : a3.slice(0, 8);
  record(test0(a3, v9, a4, k2, k2, a5));
}
var inputs0 = [5, 3, 6];
var inputs1 = [3, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
fuse = 3;
sweep0(3);
inputs0.push(12, 2147483647, 37475, -1);
inputs1.push(3, -0, -3, -1073741824, -67108864, 1);
sweep0(15);
run0(5, 4);
run0(5, -0);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0(5, -0);
run0(undefined, -0);
run0(1, 3);
run0(9007199254740992, 3);
run0(6, 4);
run0(hook0, 3);
run0(null, 3);
run0(null, 3);
run0("\u0000", 3);
