// crankcase: gc-every=5 assertions keep-code
var trace1 = 0;
var trace = 0;
var results = [];
var s0 = "-0";
var view = new Float64Array(new Uint32Array([2146959360, 2146959360, 2147483647, 2147483647, 2146435072, 2146959359]).buffer);
var o0 = {pa: 0, pb: 0, x: 3, y: 5};
var a4 = [-2, 4, 1, -1, 1, null];
a4.y = 1;
function C0(v14, v15) {
  this.y = 2;
  if (trace1++ % 3) return {y: -1};
  return -14;
}
var o1 = new C0(3, 8);
function test0(a0, v1, a1, k0, k1) {
  var v13 = (trace++ % 3 ? trace++ % 3 ? v1 : 0 : 4) * v1 + (a4[k0 - 1] & trace);
  v1 = v13 * (v1 || v13);
  var v9 = a0[v1 & 3] * a0[a1[k0 + 1] & 1] + v1;
  s0 += "\u20acx";
  results.push(v9);
  var v0 = a0[v1 & 3] * a0[a1[k0 + 1] & 1];
  var v2 = a0.length | 0;
  var v3 = a1.length | 0;
  a1.length = 1;
  var v4 = a1.length;
  for (var i0 = 0; i0 < a1.length && i0 < 5; i0++) {
    a1[i0 + 1] = 24;
    var v5 = a1[k1];
    for (var i2 = 0; i2 < 3; i2++) {}
    a1[k1] = -2;
    var v6 = a1[k1];
    v1 += v5;
    var v10 = s0 > "";
    var v11 = view[1 + k0] * v2;
    var v12 = o0.y | 0;
    v4 += v10;
    v5 = v11;
    results.push(v12);
    o0 = o1;
    results.push(v6);
  }
  var v7 = a0[k1 + 1] | 0;
  return [v1, v0, v2, v3, v4, v7];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v8, k2) {
  var a2 = [0, -1, -1, -1, 2147483647, 8].slice(0);
  var a3 = [10, -2, 40, 0, 19, -5].slice(0);
  record(test0(a2, v8, a3, k2, k2));
}
var inputs0 = [5, 9, 3];
var inputs1 = [3];
function sweep0(count) {
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length], inputs1[i1 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-0, -2147483648, 0, 0, 2147483648);
inputs1.push(6, 4, 2, 28);
sweep0(17);
run0(0, 3);
run0(-2147483647, 3);
run0(0, 3);
run0(-0, 3);
run0(5, -2);
run0(5, -3);
run0(3, 7);
run0(-7, 3);
run0(3, 6);
run0(-2, 3);
run0(NaN, 3);
run0(null, 3);
