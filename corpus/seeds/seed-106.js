var results = [];
var s0 = "4294967295";
function test0(o0, v1, o1) {
  o0.x += "x" in o0;
  var v0 = v1;
  v0 = v0 << v1;
  o0.x--;
  var v2 = v1;
  var v8 = o1.x;
  o1.x = String.fromCharCode(v0 + (s0 + v1).charCodeAt(v0)).indexOf(s0 + ("" + v1).charCodeAt(v0)) | 0;
  results.push(v8);
  o0.x = o1.x;
  var v3 = o0.x;
  o1.x = 1 / ("x" in o0);
  var v4 = o0.x;
  var v5 = v0;
  var v6 = 1 / Math.round(v4);
  var v9 = v6 + 4;
  results.push(v9 | 0);
  return [v2, v3, v5, v6];
}
var fuse = -1;
var o4 = {};
o4.x = 2;
function record(result) {
  results.push(result);
  print(result);
}
function run0(o2, v7) {
  var o3 = fuse >= 0 ? o2 : o4;
  record(test0(o2, v7, o3));
}
var noop0 = Math.round;
var o5 = {};
o5.pa = noop0;
o5.x = 8;
var o6 = {};
o6.x = 9;
o6.pa = noop0;
var inputs0 = [o5, o6];
var inputs1 = [-2, 2];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
var o7 = {};
o7.x = 7;
%PrepareFunctionForOptimization(test0);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0(o7, -2);
run0(o4, 2);
run0(o6, 1);
o6.x = 1;
o6.x = undefined;
({x: 6}.x = -(-0));
sweep0(4);
