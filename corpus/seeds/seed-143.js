// crankcase: gc-every=2
var results = [];
var o3 = {};
o3.x = 6;
o3.y = new String("1");
function test0(v1, o0, t0, b0, o2, s0) {
  var v0 = b0 * -2.75;
  var v7 = b0 - b0;
  var v8 = v0 * 3.25;
  var v9 = v8 * -1.5;
  var v10 = v8 * 2;
  var v11 = v7 * 2.5;
  var v12 = o0.y || v8;
  var v13 = o3.x;
  var v2 = o0.y + v1;
  v1 = v10;
  results.push(v12);
  b0 = v13;
  var v3 = o0.y ? 1 : 2;
  for (var i0 = 0; i0 < t0.length; i0++) {
    t0[i0 - 1] = 0;
  }
  var o1 = b0 & 1 ? v3 < v3 ? o0 : o2 : o3;
  var v4 = o1.x;
  o3.x = (v3 || v3) + s0.charAt(0) ? 1 : 2;
  var v5 = o1.x;
  return [v2, o1.y, v4, v5];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v6, o4, t1, b1, o5, s1) {
  record(test0(v6, o4, t1, b1, o5, s1));
}
var inputs0 = [15, undefined, undefined];
var noop0 = Math.abs;
var o6 = {qa: 0, qb: 0, qc: 0, qd: 0};
o6.y = false;
o6.pa = 0;
o6.pb = noop0;
o6.pc = 0;
o6.pd = 0;
o6.pe = 0;
var o7 = {x: 5, y: undefined};
var o8 = {x: -1073741825, y: undefined};
var o9 = {x: undefined, y: 3};
var o10 = {qa: 0, qb: 0, qc: 0, qd: 0};
o10.y = 2;
o10.x = undefined;
var inputs1 = [o6, o3, o7, o8, o9, o10];
var t2 = new Int16Array(0);
var t3 = new Int16Array([-3, -2, -3, -81109621, 0, 3723892658]);
var t4 = new Int16Array([2147483648, 2147483648, 0, 2147483648, 4294967295, 0]);
var inputs2 = [t2, t3, t4];
var inputs3 = [7, 0, 5, 2, 6, 1, 3];
var o11 = {x: true, y: 6};
var inputs4 = [o10, o11];
var inputs5 = ["a longer piece of text", "2"];
function sweep0(count) {
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length], inputs1[i1 % inputs1.length], inputs2[i1 % inputs2.length], inputs3[i1 % inputs3.length], inputs4[i1 % inputs4.length], inputs5[i1 % inputs5.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(new String("1"), undefined, 4);
sweep0(15);
({x: undefined, y: undefined}.pa = 0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(15);
o9.y = -0;
record(o11.x);
t3[2] = -2147483648;
sweep0(9);
