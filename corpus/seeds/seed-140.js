// crankcase: keep-code
var results = [];
var a0 = [3];
var k0 = 2;
var proto0 = {x: 9, y: 6};
var o0 = Object.create(proto0);
var g0 = 32;
function test0(v2, a1) {
  var v7 = g0 & 2 ? v2 : 7;
  results.push(v7);
  var v0 = Math.fround(Math.pow(a0[a0.length], 0.5));
  var v5 = Math.pow(a0[4 - k0], -0.5);
  a0 = a0;
  o0.y = o0.x;
  o0.y = v5;
  v2 += v5;
  var v6 = o0.y;
  results.push(v6 * v2);
  var v1 = (v2 ? !a0[1] : Math.fround(Math.pow(-0.5, Math.fround(Math.pow(a0[4 - k0], -0.5))))) | 0;
  var v3 = !v2 < a1[a1.length];
  v2 += a1[a1.length];
  return [v2, v0, v1 | 0, v3];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v4) {
  var a2 = [1, , 4, 2, 4, 4].slice(0);
  record(test0(v4, a2));
}
var inputs0 = [7, 7];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-1073741824, -9, -1, 4294967294, -7, 339988143, -4, -3);
sweep0(18);
delete a0[0];
sweep0(2);
run0(-0);
run0(1.5);
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(-0);
}
run0(-2147483648);
run0(2147483648);
run0(null);
