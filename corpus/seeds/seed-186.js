var trace = 0;
var results = [];
var s1 = "2";
function test0(v1, s0, a0, a1, a2) {
  var v0 = v1;
  var v7 = 1 / s0.y;
  s0.y++;
  results.push(v7);
  var v2 = 1 / s0.y;
  if (typeof (v1 - null & 1073741823) !== (trace++ % 3 ? v1 < v0 ? s1 : String.fromCharCode(~(v1 - null) - v0) : String.fromCharCode(v1))) {
    s1 += "-1";
  }
  var v6 = a0[a0.length - 1];
  a0[a0.length - 1]++;
  v2 = v6;
  var v3 = a0[a0.length - 1];
  a1[a0.length - 1] = s1;
  var v4 = a0[a0.length >> 1];
  return [results.push(a1), v0, v2, v3, v4, a2[a2.length - 1]];
}
var fuse = -1;
function record(result) {
  results.push(result);
  print(result);
}
function run0(v5, s2, a3) {
  var a4 = fuse >= 0 ? a3 : a3.slice(0, 8);
  var a5 = fuse >= 0 ? a4 : a4.slice(0, 8);
  record(test0(v5, s2, a3, a4, a5));
}
var inputs0 = [-709135287, -2147483647];
var inputs1 = ["ab", "a longer piece of text", "ab"];
var a6 = [-2, undefined, undefined, null, undefined, 1, undefined];
var a7 = [3, , -2, 1, 1, 3];
var inputs2 = [a6, a7];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(5);
a6.push(-3);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-2147483648, 1209086696);
sweep0(12);
fuse = 5;
sweep0(5);
run0(-709135287, "a longer piece of text", a6);
run0(31007064, "a longer piece of text", a7);
run0(-2147483647, "ab", a6);
