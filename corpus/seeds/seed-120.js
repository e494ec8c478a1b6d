// crankcase: gc-every=53 assertions keep-code
var results = [];
var g0 = 38;
function test0(b0, o0) {
  if (b0 & 1) gc();
  g0 = g0 + 0.1;
  var v0 = {x: g0, y: -3}.x;
  if (o0 != o0) {
    g0 = -1 - (g0 + g0);
  }
  var v1 = {x: g0, y: -3}.x;
  return [v0, v1];
}
var proto0 = {qa: 0, qb: 0, qc: 0, qd: 0};
proto0.x = 7;
proto0.y = 2;
function record(result) {
  results.push(result);
  print(result);
}
function run0(b1) {
  var o1 = Object.create(proto0);
  record(test0(b1, o1));
}
var inputs0 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
({x: 1, y: -3}.pa = 3.25);
sweep0(2);
g0 = -0;
sweep0(2);
g0 = undefined;
sweep0(2);
record(proto0.x);
sweep0(2);
proto0.x = -0;
sweep0(2);
proto0.y = 6025;
sweep0(2);
proto0.x = -2147483648;
sweep0(2);
proto0.y = NaN;
sweep0(2);
