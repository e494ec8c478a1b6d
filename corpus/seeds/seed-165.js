// crankcase: keep-code
var results = [];
var o0 = {x: 1};
var o1 = {};
var i1 = 0;
function test0(v1, v3, b0) {
  o0.x >>= 1;
  var v0 = ((v1 * 1 | 0) << 4) * 5 | 0;
  var v2 = (v3 & v0) * (v1 * 65537 | 0);
  for (var i0 = 0; i0 < 3; i0++) {
    var v4 = (o0.x + (o0.x = o0.x) << 31) * v1++;
    var v5 = (29 ^ (b0 & 1 ? i0 > 2 ? o1 : o0 : o1).x) & 29 >>> (b0 & 1 ? i0 > 2 ? o1 : o0 : o1).x & 1 | 0;
    for (i1 = 0; i1 < 3; i1++) {
      if (i1 === 0) %OptimizeOsr();
      results.push(o0.x);
      for (var i2 = 0; i2 < 2; i2++) {
        o0.x++;
      }
    }
    results.push(v4);
    v3 = v5;
  }
  return [v1, v3, v0, v2];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v6, v7, b1) {
  try {
    record(test0(v6, v7, b1));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [1, 6, 6, 3, 3];
var inputs1 = [7, 6, 7, 2, 5];
var inputs2 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i3 = 0; i3 < count; i3++) {
    run0(inputs0[i3 % inputs0.length], inputs1[i3 % inputs1.length], inputs2[i3 % inputs2.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-3, -1073741824, -2147483647, -0, -1);
inputs1.push(-5, -2147483648, -1, -3, -128, 1073741823, -7);
sweep0(17);
try {
  o0.extra = -2;
} catch (e) {
  record(e.name);
}
try {
  Object.setPrototypeOf(o1, {x: 1});
} catch (e) {
  record(e.name);
}
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(17);
try {
  Object.setPrototypeOf(o0, {x: 13});
} catch (e) {
  record(e.name);
}
try {
  Object.setPrototypeOf(o1, {x: 39});
} catch (e) {
  record(e.name);
}
sweep0(5);
run0(0, 5, 7);
run0(6, 0, 5);
run0(3, 7, 6);
run0(3, 7, 6);
run0(Infinity, 7, 7);
run0(undefined, 5, 6);
run0(6, 7, 7);
run0(3, 3.25, 1);
run0(3, false, 5);
run0(-2147483648, -2147483648, 1);
run0(-2147483648, -2147483648, 3);
