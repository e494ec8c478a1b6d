// crankcase: gc-every=3 keep-code
var results = [];
var a0 = [-4, -3, 4, 26, 1, , -3];
var a1 = [0.1, , 0.1, , 3.25, -2.75];
function test0(b0, v1, v2, s1, k0) {
  var v0 = (b0 & 2 ? v1 >> v2 | v1 << 1 - v2 : 4) >>> 0;
  v2 = -2;
  v0 = -a0[v1 & 3] | 0;
  var v6 = v1 || v0 == 1 ? v0 : 256;
  results.push(v6);
  var s0 = v2 <= 0 ? "ab" : s1;
  a1[k0] += k0;
  v2 += k0;
  var v3 = 1 / Math.max(v2 << v0, v2) + a0[2] | 0;
  return [v2, v0, s0, v3];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(b1, v4, v5, s2, k1) {
  try {
    record(test0(b1, v4, v5, s2, k1));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [7, 0, 5, 2, 6, 1, 3];
var inputs1 = [3.25, 2.5, 2.5, 100.5, 3.25];
var inputs2 = [7, 4];
var inputs3 = ["a", "ab", "1.5"];
var inputs4 = [3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
try {
  delete a0[0];
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(0, -0, -10000000000000000000, 178459933, NaN);
inputs2.push(16, 606936895, 25, 58095034, 1, -1073741823, -1, -14331);
inputs3.push("a");
inputs4.push(6, 3, 1100, -0, 5, 2);
sweep0(21);
run0(3, "0", "0", "a", 3);
try {
  delete a1[3];
} catch (e) {
  record(e.name);
}
try {
  a0 = [0, , 27, 3, 38, , 2];
} catch (e) {
  record(e.name);
}
run0(3, "0", "0", "a", 3);
run0(2, 4503599627365963, 7, "a", 3);
run0(5, -444694334, -444694334, "1.5", 3);
run0(1, 2.5, 4, "a", 1100);
run0(0, true, 7, "1.5", 3);
run0(5, undefined, undefined, "a", 3);
run0(0, null, null, "ab", 3);
