// crankcase: keep-code
var results = [];
var trace = 0;
var Make0 = Array;
var hook0 = {toString: function () {
  %DeoptimizeFunction(test0);
  return 0.5;
}};
function f0(v8, v9) {
  return v9;
}
function test0(v0, v2, o0, v4, v5, o1) {
  if (v0) {
    var v1 = v2 - v0 || v2;
    v0 += v1;
  } else {
    var v3 = v2;
    o0 = {x: v3};
  }
  if (v2 >= 1 && v2 < 2) {
    v2 = 1 / v2;
  } else {
    results.push(-(v2 + v2));
  }
  if (v4 >= -1 && v4 < -2) {
    results.push(v4 + 46367076 + v4);
  } else {
    results.push(v4 ? 1 : 2);
  }
  for (var i1 = 0; i1 < 3; i1++) {
    v5 += o1.x;
  }
  if (v5 != 4 || trace++ % 3) %DeoptimizeFunction(test0);
  if (-0 != v0) {
    var h0 = new Make0();
    v0 = h0.length;
  } else {
    var v6 = (hook0 < -Infinity) >>> 0;
    var v7 = f0(v4, v0) | 0;
    v5 = v6;
    results.push(v7);
  }
  return [v0, v2, o0.x, v5];
}
var noop0 = Math.abs;
function record(result) {
  results.push(result);
  print(result);
}
function run0(v10, v11, v12, v13, o3) {
  var o2 = {pa: 0.5, pb: noop0, x: 4};
  record(test0(v10, v11, o2, v12, v13, o3));
}
var inputs0 = [2, 7, 9, 6, 5];
var inputs1 = [1, 2, 2, 2, 3];
var inputs2 = [36, -2];
var inputs3 = [-6, 3, -2147483647, 2, -1216844787];
var o4 = {qa: 0, qb: 0, qc: 0, qd: 0};
o4.x = -2.75;
var o5 = {x: 1};
var o6 = {x: -0.5, pa: 0};
var o7 = {pa: 0, pb: 0, pc: noop0, pd: 0, pe: 0.5, pf: 0};
var inputs4 = [o4, o5, o6, o7];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length]);
  }
}
var Make1 = Array;
function C0(v14, v15) {
  this.pa = noop0;
  this.pb = 0;
  this.pc = 0;
  this.pd = 0;
  if (v15) return {};
  return -19;
}
var Make2 = C0;
var Make3 = Array;
var o8 = new C0(3.25, 9);
var o9 = {x: 0.1};
%PrepareFunctionForOptimization(test0);
sweep0(7);
o5.x = 1;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-6, 1562306608, -7, -502185900, 0, -505151069);
inputs1.push(0, -503902843, -2, -0, -1);
inputs2.push(4294967295, hook0, -0.5, 0);
inputs3.push(-2147483647, 484464527, -0, -1073741825, -1061704876);
sweep0(19);
Make0 = Make1;
sweep0(5);
Make0 = Make2;
Make1 = Make3;
new C0(6, 5).x = 261444322;
sweep0(5);
run0(9, 2, -2, -1216844787, o8);
run0(4, 4, 4, 4, o4);
run0(8, -8, -8, -8, o5);
run0(-0.5, 2, 36, -2147483647, o4);
run0(7, 2, 36, 2, o9);
run0(0, 1, 36, 3, o6);
run0(6, 73786976294838210000, 36, 3, o5);
run0(NaN, NaN, NaN, NaN, o6);
run0(-2147483648, -2147483648, -2147483648, -2147483648, o6);
