// crankcase: deopt-at=50 keep-code
var trace1 = 0;
var results = [];
var trace = 0;
function helper0(a0, o2) {
  a0.length = 1;
  return o2.x + o2.x;
}
%PrepareFunctionForOptimization(helper0);
function read0(object) {
  return object.x;
}
%PrepareFunctionForOptimization(read0);
var o4 = {x: 7};
function helper1() {
  return o4.x;
}
%PrepareFunctionForOptimization(helper1);
var noop0 = Math.round;
var o7 = Object.create(o4);
var a6 = [3, 1, true, true, undefined, 16];
a6.push(-1);
var g0 = 2;
function test0(o0, o1, a1, v1, a2, k0) {
  var v10 = trace - v1;
  var v11 = trace * 100.5;
  var v12 = v10 * 1.5;
  var v13 = g0 * 8;
  var v14 = v12 * -1.5;
  var v15 = v14 + 1;
  var v16 = v14 - v11;
  var v17 = -2147483647;
  if (o0 === o1) {
    var v0 = helper0(a1, o0);
    var o3 = {x: -2};
    o3.x += o3.x;
    results.push(o3);
    v1 = v0;
  } else {
    a2[2] = o1.x;
    var v2 = read0(o4);
    var v3 = Math.fround(helper1());
    var v4 = read0(o0) + v2;
    var v9 = 1 / a2[k0 + 2];
    a6.length = 4;
    results.push(v9);
    var v5 = Math.max(a2[k0 + 2], a1[1], a2[1 + k0]) | 0;
    results.push(v3);
    v1 = v4;
    v1 += v5;
  }
  v1 = v13;
  trace += v15;
  g0 = v16;
  g0 += v17 + 0;
  var o5 = {x: v1};
  o5.x *= v1;
  results.push(o5);
  var o6 = trace++ % 3 ? {x: v1, pa: noop0, pb: 0, pc: noop0} : o7;
  var v6 = o6.x;
  o7.x++;
  var v7 = o6.x;
  var v18 = v1 + o5.x + results.push(o6) + v6 + v7 | 0;
  v6 = 1 / (trace1++ % 3 ? trace1++ % 3 ? v17 : 6 : 4);
  v12 = v18;
  var v19 = a6[k0 - 1];
  a6[4 - k0] = -2;
  a6[k0] = 37;
  results.push(v19);
  return v1 + o5.x + results.push(o6) + v6 + v7 - o0.x;
}
var fuse = -1;
function record(result) {
  results.push(result);
  print(result);
}
function run0(o8, o9, v8, k1) {
  var a3 = [-3, 4, -17, 3, 31, -3].slice(0);
  var a4 = fuse >= 0 ? a3 : a3.slice(0, 8);
  record(test0(o8, o9, a3, v8, a4, k1));
}
var proto0 = Object.create(o7);
var o10 = {x: 7};
o10.__proto__ = proto0;
var o11 = Object.create({qa: 0, qb: 0, qc: 0, qd: 0});
o11.x = 9;
var inputs0 = [o10, o11];
var o12 = Object.create(proto0);
var inputs1 = [o12, o7, o7];
var inputs2 = [2, 8, 4, 7, 7];
var inputs3 = [3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
var a5 = [0, 0];
for (var i1 = 0; i1 < 3; i1++) {
  record(helper0(a5, o10));
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
fuse = 2;
sweep0(5);
inputs1.push(o10);
inputs2.push(-1073741823, 1073741824, -1, 0, -2147483647, -1073741823);
inputs3.push(0, 8, 5, -268435456, 4, 3, -1);
sweep0(19);
run0(o10, o7, -0, 3);
run0(o10, o12, 1073741824, 3);
run0(o11, o7, 8, 3);
run0(o11, o7, null, 3);
run0(o10, o7, 8, 2);
run0(o10, o12, null, 3);
run0(o11, o7, undefined, 3);
