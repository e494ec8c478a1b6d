var results = [];
var noop0 = Math.ceil;
var o2 = {qa: 0, qb: 0, qc: 0, qd: 0};
o2.pa = 0;
o2.pb = 0;
o2.pc = 0;
o2.pd = noop0;
o2.pe = noop0;
o2.pf = noop0;
o2.x = 9;
o2.y = 3;
o2.z = 7;
var t0 = new Uint32Array([3239037478, -1073741825, 4000000000, 4294967294, 2839399311, 4000000000]);
var k0 = 2;
function test0(o0, v1, b0) {
  var v0 = o0.x << 0;
  v1 >>>= 8;
  var v5 = t0[k0];
  b0 = v5;
  var o1 = b0 & 4 ? o0 : o2;
  var v6 = (noop0(o1) & v1) * 1;
  results.push(v6);
  var v2 = o1.x;
  o2.x++;
  var v3 = o1.x;
  return [v1, v0, o1.x, v2, v3, o0.x * 4000000000 | 0];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(o3, v4, b1) {
  record(test0(o3, v4, b1));
}
var o4 = {y: 2, x: 6, z: -1.5};
var inputs0 = [o4, o2];
var inputs1 = [4, 8, 8, -1, -3];
var inputs2 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0(o2, -0, 3);
o4.z = undefined;
o4.x = 3;
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(9);
run0(o2, -0, 3);
