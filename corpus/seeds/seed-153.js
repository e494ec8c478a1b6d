var results = [];
var o0 = {x: -0.5, y: 0.1};
function test0(t0, b0, v1, k0, s0) {
  var v0 = t0[4];
  if (b0 & 1) {
    v1 = t0[k0] % -3 | 0;
  } else {
    t0[4]++;
  }
  var v2 = t0[1];
  var v3 = v1 % t0[k0];
  if (b0 & 2) {
    v1 = v3;
  } else {
    v1 = v1;
  }
  v1 = v0 % v2;
  s0 += "\u0000";
  v1 /= t0[k0 + 1] % v1;
  return [Math.imul(v1, (v1 && o0.x) | v1), s0.length];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(t1, b1, v4, k1, s1) {
  try {
    record(test0(t1, b1, v4, k1, s1));
  } catch (e) {
    record(e.name);
  }
}
var t2 = new Uint32Array([5, 9, 3, 2, 4000000000, 4000000000]);
var inputs0 = [t2];
var inputs1 = [7, 0, 5, 2, 6, 1, 3];
var inputs2 = [-854298572, 23900];
var inputs3 = [4];
var inputs4 = ["-0", "", "a longer piece of text"];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length]);
  }
}
var t3 = new Float64Array([4294967297, 5e-324, 4294967296, -0, 0, -Infinity]);
var t4 = new Float64Array([4503599627370497, -2147483649, -0, 4294967297, 9007199254740991, -Infinity]);
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0(t2, 6, -undefined, 4, "4294967295");
run0(t3, 1, -854298572, 4, "-0");
run0(t2, 5, 23900, 4, "4294967295" + "a longer piece of text");
run0(t4, 2, 23900, 4, "");
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(9);
run0(t4, 2, 23900, 4, "");
