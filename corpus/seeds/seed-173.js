var results = [];
var o1 = {qa: 0, qb: 0, qc: 0, qd: 0};
o1.x = 0;
o1.y = 2;
var g0 = 4;
var g1 = 4;
function helper0() {
  return -2;
}
function helper1(o3) {
  var v2 = g1 > (g1 ? o1 : o1).x ? g1 : o3.y;
  var v3 = 1 / (v2 - 4);
  for (var i1 = 0; i1 < 4; i1++) {
    if (helper0()) continue;
  }
  return v3 >>> 0;
}
function test0() {
  var o0 = {x: 31, y: 4};
  var v0 = o1.x;
  o1.x = (v0 === g0 ? g0 : -1) | 0;
  var v1 = o1.x;
  var o2 = {y: v0};
  var h0 = {left: {next: o2, tag: v0}, right: {tag: g0, next: o1}};
  var i0 = 2;
  while (i0-- > 0) {
    -2147483648 && (o1.x -= g1);
  }
  o1.y = 1 / helper1(h0.right.next);
  o2.x = v0;
  var v4 = o2.y;
  o2.x = g1;
  h0.right.next.x = v1;
  (v0 === g0 || Math.max(i0, -3) > g0) && (h0.right.next.extra = o1.x);
  return [o0.y, v0 + 0, h0.left.next.y, h0.right.next.y, v4];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0() {
  record(test0());
}
function sweep0(count) {
  for (var i2 = 0; i2 < count; i2++) {
    run0();
  }
}
var o4 = {y: 1, x: 7};
o4.x = 3;
%PrepareFunctionForOptimization(test0);
sweep0(4);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
sweep0(11);
g1 = 0.5;
gc();
sweep0(4);
o1 = o4;
sweep0(4);
