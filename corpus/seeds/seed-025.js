// crankcase: keep-code
var results = [];
var o0 = {x: 1, y: 4};
function test0(a0, k0, a1, a2, a3) {
  a0[k0] = -2;
  var v0 = a0[k0 - 2];
  a0[k0 - 1] = -2;
  var v1 = a0[k0 - 1];
  for (var i0 = 0; i0 < 3; i0++) {
    v0 = a1[a1.length];
    delete a1[k0];
  }
  var v2 = a1[k0 * 2];
  var v3 = a1[k0 + 2];
  var v4 = a1[k0 * 2];
  var v5 = a1[k0 + 2];
  var v6 = a0[2];
  a1[2] = v6 + (v6 = (v1 >>>= 0, o0.x + (o0.x = k0)));
  var v7 = a0[2];
  a1 = Array(0);
  var v8 = a2[k0];
  a2[k0] = !!a2[k0];
  var v9 = a3[k0];
  return [results.push(a1), results.push(a3), v0, v1, v2, v3, v4, v5, v6, v7, v8, v9];
}
var fuse = -1;
function record(result) {
  results.push(result);
  print(result);
}
function run0(k1, a6) {
  var a4 = [4, true, -1, 1, , ,].slice(0);
  var a5 = fuse >= 0 ? a4 : a4.slice(0, 8);
  var a7 = fuse >= 0 ? a4 : a4.slice(0, 8);
  record(test0(a4, k1, a5, a6, a7));
}
var inputs0 = [3];
var a8 = [,];
var a9 = [-3, 3];
var a10 = [, ,];
var inputs1 = [a8, a9, a10];
function sweep0(count) {
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length], inputs1[i1 % inputs1.length]);
  }
}
var a11 = [, 2.5, 3.25, 3.25, , ,];
var a12 = [, 34, ,];
var a13 = [,];
%PrepareFunctionForOptimization(test0);
sweep0(5);
a10.push(100.5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
fuse = 1;
sweep0(3);
inputs0.push(1, 2, 6, undefined, 3, 3, 4);
sweep0(13);
run0(3, [2.5, , , -1.5, -1.5, ,]);
run0(-2, a8);
run0(-3, a9);
run0(3, a11);
run0(5, a9);
run0(3, a12);
run0(3, a13);
