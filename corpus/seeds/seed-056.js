var results = [];
var s0 = "1.5";
var k0 = 3;
var s2 = "\u00e9";
function test0(v0, v1) {
  var v2 = (s0 + String.fromCharCode(v1).charCodeAt(k0)).charCodeAt(2);
  var i0 = 0;
  do {
    var s1 = s0 + v0;
    var v3 = (s1 + s0).charCodeAt(1) ? 1 : 2;
    var v4 = (s1 + v3).y | 0;
    var v5 = v4 << 32;
    var v6 = (s0 > String.fromCharCode(-2) ? s2.charAt(i0) : s1).charCodeAt(i0) > v5;
    v0 += v6;
  } while (++i0 < (v2 & 3));
  for (var i1 = 0; i1 < 3; i1++) {
    var v7 = Math.ceil(v1 + v0);
    var v8 = (s2 + s0.charAt(i1)).charCodeAt(k0);
    results.push(v7);
    v1 += v8;
  }
  var v9 = String.fromCharCode(s0.indexOf(v1 != 5 ? s2 : s2)).indexOf(String.fromCharCode(3)) | 0;
  var v10 = s0.charAt(2 - i0).charCodeAt(k0);
  var v11 = (String.fromCharCode(v0) + s2).charCodeAt(k0);
  return [v0, v1, v9, v10, v11];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v12, v13) {
  record(test0(v12, v13));
}
var inputs0 = [16, 4, -3, 2147483647, -965702293];
var inputs1 = [3, -2147483647, 1174717608, 1];
function sweep0(count) {
  for (var i2 = 0; i2 < count; i2++) {
    run0(inputs0[i2 % inputs0.length], inputs1[i2 % inputs1.length]);
  }
}
function retrain0() {
  %ClearFunctionFeedback(test0);
  sweep0(7);
  %OptimizeFunctionOnNextCall(test0);
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
run0("\u20acx", "\u20acx");
retrain0();
run0("2", "2");
retrain0();
run0("2", -2147483647);
retrain0();
sweep0(7);
run0(2147483647, "1.5");
k0 = 2;
sweep0(7);
