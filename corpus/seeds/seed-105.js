// crankcase: keep-code
var trace = 0;
var results = [];
function read0(object) {
  return object.y;
}
%PrepareFunctionForOptimization(read0);
var h0 = {y: 1, x: 9};
delete h0.y;
read0(h0);
read0(h0);
var g0 = -1;
function helper0(o0, v2, b0) {
  var v1 = read0(g0 === 2 ? o0 : v2 >>> 0 > -2147483647 ? o0 : b0 & 1 ? o0 : o0);
  return v1;
}
%PrepareFunctionForOptimization(helper0);
function f0(v4, v5) {
  var v6 = v4 >>> 0;
  return v6;
}
var noop0 = Math.floor;
var o2 = {x: -2, pa: noop0};
function test0(o1, b1, v7) {
  var v0 = helper0(o1, g0, b1);
  o1.y--;
  var v9 = (trace / 10 | 0, v0) + 0;
  var v10 = v9 / 2 | 0 | 0;
  var v11 = v9 / v10 | 0 ? 1 : 2;
  var v12 = (o2.y % -2 | 0) - 0;
  results.push(v11);
  v7 = v12;
  g0 += helper0(o1, g0, b1);
  var v3 = f0(o1.y + o1.y, v7 - false) >>> 0;
  var v13 = trace & b1;
  v12 = ~~-3;
  b1 += v13;
  o1.y = trace++ % Math.max(3, trace & b1) ? -0 : 9;
  ++o1.y;
  o2.link = b1 & 1 ? o2 : o2;
  return [v0, v3, o1.x === v0];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(b2, v8) {
  var o3 = {y: -11};
  record(test0(o3, b2, v8));
}
var inputs0 = [7, 0, 5, 2, 6, 1, 3];
var inputs1 = [3, 2049];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(-2147483648, 1073741824, -1073741825, 2147483647, 4000000000);
sweep0(21);
run0(4, 2049);
run0(5, 2049);
run0(7, 2824583842);
run0(7, undefined);
run0(2, null);
run0(6, -1073741825);
run0(2, 4294967294);
run0(0, 2147483647);
run0(1, 3);
run0(7, Infinity);
run0(1, -0);
