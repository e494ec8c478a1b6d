// crankcase: keep-code
var trace1 = 0;
var trace = 0;
var results = [];
var noop0 = Math.fround;
var o0 = Object.create(null);
o0.x = 1;
o0.pa = noop0;
function test0(v0, v1) {
  var v2 = v0 / v0 | 0;
  var v3 = o0.y / -1073741825 + o0.y;
  var v4 = -1073741823 % 0;
  var v5 = arguments[1] ? 1 : -2147483648;
  var v10 = Math.max(o0.x + o0.x, Math.floor(o0.x));
  v3 = Math.floor(o0.y);
  trace1 = v10;
  var v6 = o0.x + o0.x + (o0.x + o0.x);
  var o1 = {x: 5, y: v3};
  var h0 = {left: {next: o1, tag: v2}, right: {tag: v5, next: o0}};
  var o3 = {left: {next: o0, tag: v0}, right: {tag: v5, next: o0}};
  v5 = o3.x;
  v0 += -1954255746 / 1;
  if (trace1++ % 3) {
    var v7 = (trace++ % 3 ? h0.right.next : o0).x % v1;
  }
  var o2 = {x: v3};
  var h1 = {left: {next: o2, tag: o2.y}, right: {tag: o0.x, next: h0.left.next}};
  return [v0, v2, v4, o1.x, h0.left.next.y, h0.right.next.x, v7, h1.left.next.x, h1.right.next.y];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v8, v9) {
  record(test0(v8, v9));
}
var inputs0 = [8, 3];
var inputs1 = [4, 3, 1, 0];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-869866543, 2147483648, 813310450, -2147483647, 1, 876353662, -0);
inputs1.push(-8, -1, -908437866, 0, 4294967294, -1073741824);
sweep0(20);
record(o0.x);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(20);
o0.extra = 0;
o0.y = 8;
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(20);
run0(8, -8);
run0(-1, 0);
run0(3, 0);
run0(undefined, 1);
run0(-8, -8);
run0(100.5, 100.5);
run0(3, 1);
run0(8, -0);
run0(18, 18);
run0(-0, -0);
run0(Infinity, Infinity);
