// crankcase: gc-every=17 assertions keep-code
var results = [];
var trace = 0;
var g0 = 2;
var a0 = ["\u00e9", 16, -1073741825, , , -1073741825];
a0.push(-2);
function test0(v1, v3, v5, b0) {
  var v0 = v1 < v1;
  var v2 = 2147483647 < -3 ? v3 : v1 < v1;
  for (var i0 = 0; i0 < 2; i0++) {
    results.push(g0);
    g0 = (-1 && v3) * g0;
  }
  var v10 = +(2147483647 > -3);
  g0 = v10;
  var v4 = (!(2147483647 > -3) ? v3 : v0) + v5;
  for (var i1 = 0; i1 < 3; i1++) {
    v1 = g0;
    for (var i4 = 0; i4 < a0.length && i4 < 5; i4++) {
      var v9 = a0[i4];
      var o0 = {x: a0[i4], pa: 0, y: v2};
      v0 += v9;
      results.push(results.push(o0));
    }
    if (b0 << 4) {
      for (var i2 = 0; i2 < 2; i2++) {
        g0 = -1073741825 / (v0 && v1);
      }
    }
  }
  for (var h0 = -1073741825; h0 - 3 < -1073741825; h0++) {
    v1 = h0 + (b0 & 2 ? v1 : 21);
  }
  return [v1, v0, v2, v4];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v6, v7, v8, b1) {
  try {
    record(test0(v6, v7, v8, b1));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [-2147483648, 67108865, -1073741825];
var inputs1 = [2.5, -0.5];
var inputs2 = [0.1, -2.75, -2.75, -1.5, 0.1];
var inputs3 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i3 = 0; i3 < count; i3++) {
    run0(inputs0[i3 % inputs0.length], inputs1[i3 % inputs1.length], inputs2[i3 % inputs2.length], inputs3[i3 % inputs3.length]);
  }
}
var hook0 = {toString: function () {
  trace = trace * 3 + 1 & 65535;
  return ++trace;
}};
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(1e+21, 0, 4, hook0, undefined, -816949113);
inputs1.push(1.7976931348623157e+308, 1, 5e-324, 2147483647, 0, -0, -Infinity, -0);
inputs2.push(5e-324, 0, -2147483647, 3149446626, Infinity, -2147483647);
sweep0(21);
try {
  g0 = 0;
} catch (e) {
  record(e.name);
}
try {
  g0 = -2147483648;
} catch (e) {
  record(e.name);
}
try {
  g0 = -0;
} catch (e) {
  record(e.name);
}
sweep0(5);
try {
  g0 = 4294967297;
} catch (e) {
  record(e.name);
}
try {
  g0 = -0;
} catch (e) {
  record(e.name);
}
try {
  g0 = hook0;
} catch (e) {
  record(e.name);
}
sweep0(5);
run0(-1073741825, -0.5, -2.75, 4);
run0(-2147483648, 2.5, 0.1, 2);
run0(undefined, undefined, undefined, 5);
run0(-10000000000000000000, -10000000000000000000, -10000000000000000000, 1);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0(-10000000000000000000, -10000000000000000000, -10000000000000000000, 1);
run0(-2147483648, -2147483648, -2147483648, 2);
run0(NaN, NaN, NaN, 6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(21);
run0(-10000000000000000000, -10000000000000000000, -10000000000000000000, 1);
run0(-10000000000000000000, -0, -10000000000000000000, 1);
