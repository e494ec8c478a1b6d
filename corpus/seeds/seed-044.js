var results = [];
var g0 = -3;
var g1 = 1073741824;
function helper0() {
  return g0;
}
%PrepareFunctionForOptimization(helper0);
function helper1(Make0) {
  var h0 = new Make0();
  results.push(h0.length);
  helper0();
  return g1;
}
%PrepareFunctionForOptimization(helper1);
var noop0 = Math.round;
function C0(v5, v6) {
  this.x = g1;
  this.pa = noop0;
}
var Make1 = C0;
function test0(f0, f1) {
  var v0 = 1 / (g0 >>> 3869075788 == 1073741824);
  var v2 = f1(g1, g0) >>> 0;
  var v3 = f1(g1, g0) ? 1 : 2;
  g0 = v3;
  g1 += v2;
  var v4 = helper1(Make1) / 1;
  var v7 = f1(v3, v4) + 0;
  var v8 = f1(v2, g0);
  return [v4, v7, v8, v4];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(f2) {
  record(test0(f2, f2));
}
function f3(v9, v10) {
  return v9;
}
var inputs0 = [f3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length]);
  }
}
var Make2 = Array;
function f4(v11, v12) {
  var v13 = g1 >>> v11 >>> 0;
  var v14 = g1 >>> v11 | 0;
  return v13 + v14 + v13;
}
for (var i1 = 0; i1 < 3; i1++) {
  record(helper1(Make2));
}
%PrepareFunctionForOptimization(test0);
sweep0(4);
sweep0(140);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0(f4);
sweep0(11);
g1 = -1.5;
new C0(7, 7).x = 1e-7;
sweep0(4);
