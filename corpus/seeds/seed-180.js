// crankcase: assertions keep-code
var results = [];
var g0 = -1;
function test0(v1, v5, v7) {
  var v0 = (v1 << "a longer piece of text") - v1 + -1;
  var v2 = v1 * 3;
  var v3 = v2 * 9;
  var v4 = v3 - v5;
  var v6 = v7 + 2;
  var v8 = v1 ^ "a longer piece of text";
  var v9 = v8 - v8;
  var v10 = v9;
  var v11 = (v8 ^ g0) << (64 ^ 32);
  return [v0, v4, v8, v9, v10, v11];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v12, v13, v14) {
  try {
    record(test0(v12, v13, v14));
  } catch (e) {
    record(e.name);
  }
}
var noop0 = Math.ceil;
var inputs0 = [true, noop0, noop0, 2];
var inputs1 = [7, 5, 6, 3, 8];
var inputs2 = [3, 2, -2, 30, 24];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
try {
  g0 = 64;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push("\u00e9", 2.5, 4294967295, undefined, -0, undefined, -2147483648);
inputs1.push(-1, -0, 2147483647, 31);
inputs2.push(0, -0, -1073741824, -0, 2042966885);
sweep0(15);
run0(noop0, -9007199254740994, 3);
run0(noop0, -1, 2);
run0(-2, 7, 3);
run0(2, 8, -0);
run0(100.5, 100.5, 100.5);
run0(2, 3, 1.5);
run0(null, null, null);
run0(-2147483648, -2147483648, -2147483648);
