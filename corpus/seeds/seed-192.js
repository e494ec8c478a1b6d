// crankcase: keep-code
var results = [];
x = 27;
function test0(s1, k0, v1, v6) {
  var s0 = s1.charAt(k0);
  var v0 = "".slice(v1 & 255);
  var v2 = 1 / "ab";
  var v3 = "ab";
  var v4 = typeof x;
  x = +(s0 + -3).charAt(2).indexOf(s1);
  x = x;
  var v5 = x + (v6 ? "b" : typeof x);
  return s0.length + v0 ^ v2 ^ v3 ^ v4 ^ v5;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(s2, k1, v7, v8) {
  try {
    record(test0(s2, k1, v7, v8));
  } catch (e) {
    record(e.name);
    x = 2;
  }
}
var inputs0 = ["b", "b"];
var inputs1 = [2];
var inputs2 = [9, 2];
var inputs3 = ["abc", 35, -2, -1, 2];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push("b");
inputs1.push(6, 1, 5, 0.5);
inputs2.push(-51122, -7, 1641394539, -4);
inputs3.push("", 3988099269, "1e3", -1073741825, "0x10", "ab", undefined);
sweep0(15);
try {
  delete x;
} catch (e) {
  record(e.name);
  x = -2;
}
try {
  delete x;
  x = -13;
} catch (e) {
  record(e.name);
  x = -1;
}
try {
  delete x;
} catch (e) {
  record(e.name);
  x = -1;
}
sweep0(5);
run0("b", -1073741824, 9, -1);
run0("b", 2, -65536, "abc");
run0(new String("ab"), 2, 9, -1);
run0("b", 2, "\u0000", 2);
run0("b", 2, 2, "0x10");
run0("b", 4, 2, 2);
run0("b", 2, 0.5, "abc");
run0("b", 2, undefined, undefined);
run0("b", 2, -0, -0);
