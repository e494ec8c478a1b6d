// crankcase: keep-code
var results = [];
var a0 = [3];
var k0 = 2;
var noop0 = Math.abs;
var o0 = {pa: 0, pb: noop0, pc: 0, pd: noop0, pe: 0, pf: noop0, x: 0.5, y: 1};
function test0(v2, a1) {
  for (var i2 = 0; i2 < 2; i2++) {
    var v0 = Math.fround(Math.pow(a0[a0.length], 0.5));
    o0.y >>>= 2;
  }
  var v1 = (v2 ? !a0[1] >>> 0 : Math.fround(Math.pow(-0.5, Math.fround(Math.pow(a0[4 - k0], -0.5))))) | 0;
  var v3 = !v2 < a1[a1.length];
  v2 += a1[a1.length];
  var v5 = a0[k0] - a0[2];
  var v6 = a0.y | 0;
  v3 += v6;
  v1 += v5;
  return [v2, v0, v1 | 0, v3];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v4) {
  var a2 = [1, 1, 4, 2, 4, 4].slice(0);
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
inputs0.push(-1073741824, -9, -1, 4294967294, -7, 339988143, 9007199254740992, -3);
sweep0(18);
delete a0[0];
sweep0(2);
run0(-0);
Object.setPrototypeOf(a0, [4, null, 25, true, 1, 2]);
k0 = 9;
run0(-0);
run0(0.5);
run0(1.5);
run0(-9);
delete a0[1];
a0.push(3.25);
delete a0[2];
run0(-9);
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(-0);
}
run0(-(-2));
run0(null);
