var results = [];
function test0(v1, s0, k0, v5, s1, k1) {
  var v0 = 1 / (("" + v1).charCodeAt(v1) + "0x10");
  var v2 = s0 + s0;
  var v3 = 1 / (s0 + Math.fround(Math.pow(0.5, v2 + v1)));
  var v4 = 1 / "0x10"[k0];
  v1 = (s0.substring((Math.fround(Math.pow(-0.5, v2)) >>> 0) % 2, Math.fround(Math.pow(-0.5, v5))) + s1)[k1];
  v2 = Math.fround(Math.pow(-0.5, v2 - v3));
  var v6 = s1[0];
  v3 = (typeof Math.fround(Math.pow(0.5, s0[(v5 >>> 0) % 5])))[5];
  v5 = +(v5 + ("" + s0[(v5 >>> 0) % 5]));
  return [v1, v5, v0, v2, v3, v4, v6];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v7, s2, k2, v8) {
  record(test0(v7, s2, k2, v8, s2, k2));
}
var inputs0 = [-3, 11, 0, 3, 4];
var inputs1 = ["0x10"];
var inputs2 = [2, 2];
var inputs3 = ["0x10", 1, 2, 0.1, -0.5];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
function retrain0() {
  %ClearFunctionFeedback(test0);
  %PrepareFunctionForOptimization(test0);
  sweep0(7);
  %OptimizeFunctionOnNextCall(test0);
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0(11, new String(""), 2, 0.1);
retrain0();
run0(0, "0x10", 2, 0.1);
retrain0();
run0(11, "1.5", 2, 1);
retrain0();
run0(undefined, "0x10", 2, undefined);
retrain0();
run0(3, "0x10", 2, "0x10");
retrain0();
sweep0(7);
run0(-3, "a longer piece of text", 2, 1);
run0(-3, "0x10", 2, -3);
sweep0(140);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(7);
run0(-3, "0x10", 2, -3);
