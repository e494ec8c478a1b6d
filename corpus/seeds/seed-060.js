// crankcase: gc-every=17 assertions keep-code
var results = [];
var o0 = {x: 7, pad0: 0, y: 1.5};
var g0 = 4;
function test0(v0, v1) {
  "use strict";
  v0 = String(!v1).length;
  if (v1) {
    var v4 = "NaN" + v0;
    v0++;
    results.push(v4);
    g0 = "NaN" + v0;
  }
  return v0;
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(v2, v3) {
  try {
    record(test0(v2, v3));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [3, 4294967294, 2903641237, 36, 4294967295];
var inputs1 = ["ab", 254.5, new String("1")];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-1073741823, -2147483647, -2147483648, -2147483647);
inputs1.push(-2147483647, -0.5, 1073741824, 22, 4, -0, 0.5);
sweep0(19);
run0("NaN", "NaN");
run0(3, "");
run0("", "");
run0(-1073741825, "ab");
run0("\u20acx", "\u20acx");
run0(undefined, undefined);
run0(0.1, 0.1);
run0(NaN, NaN);
run0(null, null);
