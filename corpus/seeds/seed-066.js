// crankcase: keep-code
var results = [];
x = -1;
function helper0(p0, p1) {
  return p0 * p1;
}
function test0(Make0, v0) {
  var h0 = new Make0(v0 & 3);
  h0[0] = x;
  results.push(h0);
  var v4 = helper0(x, v0);
  v0++;
  results.push(v4);
  x = x * v0;
  x = -1.5;
  return v0;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(Make1, v1) {
  try {
    record(test0(Make1, v1));
  } catch (e) {
    record(e.name);
    x = 0;
  }
}
function C0(v2, v3) {
  this.x = -3;
  this.y = v2;
}
var Make2 = C0;
var Make3 = Array;
var Make4 = Array;
var inputs0 = [Make2, Make3, Make4];
var inputs1 = [1073741824, 29, -2147483647];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
var Make5 = C0;
var Make6 = Array;
var Make7 = Array;
var Make8 = Array;
%PrepareFunctionForOptimization(test0);
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(-0, 2147483647, -2147483648, 59260, -60308, -2147483648, -1, -400488800);
sweep0(17);
try {
  delete x;
} catch (e) {
  record(e.name);
  x = 3;
}
sweep0(3);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(17);
run0(Make5, 1073741824);
run0(Make6, 29);
run0(Make4, undefined);
run0(Make7, -2147483647);
run0(Make8, -2147483647);
run0(Make3, null);
run0(Make3, null);
