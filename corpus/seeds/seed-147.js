// crankcase: keep-code
var trace = 0;
var results = [];
var o0 = {qa: 0, qb: 0, qc: 0, qd: 0};
o0.x = 100.5;
o0.y = 4;
o0.z = 5;
var a0 = new Array(5);
a0[1] = 0.5;
var k0 = 3;
function f0(v1, v2) {
  o0.x >>= 4;
  var v8 = !(trace++ % 3) ? v1 || v1 : v1;
  var v9 = (v1 && v1) === undefined ? 1 : 2;
  var v10 = Math.clz32(trace++ % 3 ? (v1 && v1) === undefined : v2);
  var v11 = (v9 === (trace++ % 3 ? (v1 && v1) === undefined : v2) ? a0[k0] : v9 ^ v10) | 0;
  v2 = v8;
  v1 += v11;
  return v2;
}
function test0(v3) {
  var v0 = Math.sqrt(f0(v3, v3));
  var v4 = Math.sqrt(~~o0.y);
  var v5 = Math.sqrt(Math.sqrt(o0.y));
  var v6 = Math.round(f0(22, 8));
  var o1 = o0;
  return [v0, v4, v5, v6, o1.x, v6];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v7) {
  record(test0(v7));
}
var inputs0 = [-1.5, 100.5, 1.5, 100.5, 0.5];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-0, -0.25, -Infinity, -0, 4294967295, -2147483648);
sweep0(19);
record(o0.z);
o0.z = -0;
o0.y = -1;
sweep0(5);
run0(-0);
run0(-0);
run0(4294967294);
run0(4294967295);
run0(-0);
run0(0);
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(true);
}
run0(undefined);
run0(NaN);
