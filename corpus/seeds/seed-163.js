// crankcase: keep-code
var results = [];
function read0(object) {
  return object.y;
}
%PrepareFunctionForOptimization(read0);
var h0 = {x: 1};
read0(h0);
read0(h0);
function test0(o0, b0, v2) {
  var v0 = 4 >> -1 << 0 | 0;
  for (var i0 = 0; i0 < 3; i0++) {
    if (i0 === 0) %OptimizeOsr();
    for (var i1 = 0; i1 < 3; i1++) {
      if (i1 === 0) %OptimizeOsr();
      v0 += o0.y;
      for (var i2 = 0; i2 < 2; i2++) {
        o0.y++;
      }
    }
    var v1 = o0.x + read0(b0 & 2 ? o0 : o0);
    v2 = v1;
  }
  var v3 = v0 ^ 5;
  var v4 = v3 - v3;
  var v5 = v3 * 9;
  var v6 = v3 ^ 7;
  var v7 = v4 ^ 2;
  var v8 = v0 ^ 4;
  var v9 = v5 ^ 7;
  var v10 = v8 ^ 5;
  var v11 = v6 ^ 7;
  return v2 + v0 + v4 + v5 + v7 + v9 + v10 + v11;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(o1, b1, v12) {
  record(test0(o1, b1, v12));
}
var noop0 = Math.clz32;
var o2 = {qa: 0, qb: 0, qc: 0, qd: 0};
o2.pa = noop0;
o2.x = 1;
o2.y = 7;
var inputs0 = [o2];
var inputs1 = [7, 0, 5, 2, 6, 1, 3];
var inputs2 = [1073741823, -1073741825, 32, -3, 2147483647];
function sweep0(count) {
  for (var i3 = 0; i3 < count; i3++) {
    run0(inputs0[i3 % inputs0.length], inputs1[i3 % inputs1.length], inputs2[i3 % inputs2.length]);
  }
}
var o3 = {qa: 0, qb: 0, qc: 0, qd: 0};
o3.x = 5;
o3.pa = 0;
o3.y = 5;
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs2.push(-2147483647, 1073741824, 2147483647, -2147483647, 1, -2147483648, -2147483648);
sweep0(19);
record(o2.y);
sweep0(5);
run0(o3, 0, 32);
run0(o2, 0, undefined);
run0(o2, 3, -0);
run0(o2, 1, 1073741823);
run0(o2, 7, -1073741824);
run0(o2, 5, Infinity);
run0(o2, 1, undefined);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
sweep0(19);
run0(o2, 7, -1073741824);
