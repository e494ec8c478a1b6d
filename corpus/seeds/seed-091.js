// crankcase: keep-code
var results = [];
function h0(v0, v1) {
  var v2 = v1;
  for (var h1 = 0; h1 < 2; h1++) {
    v2 = !v2;
  }
  v1 += v2;
  return v2;
}
%PrepareFunctionForOptimization(h0);
print(h0("", ""));
print(h0(3, undefined));
print(h0("", ""));
%OptimizeFunctionOnNextCall(h0);
print(h0(1.5, -2147483649));
%PrepareFunctionForOptimization(h0);
%OptimizeFunctionOnNextCall(h0);
print(h0(1.5, -2));
print(h0(3, -2));
function h2(v3, v4) {
  "use strict";
  var v5 = Math.max(-0, v3);
  for (var h3 = 0; h3 < 2; h3++) {
    v5 = Math.max.call(null, v5, v4 < v3);
  }
  results.push(v5);
  return v5;
}
%PrepareFunctionForOptimization(h2);
print(h2("1", NaN));
print(h2("1", NaN));
%OptimizeFunctionOnNextCall(h2);
print(h2(3, undefined));
%PrepareFunctionForOptimization(h2);
%OptimizeFunctionOnNextCall(h2);
print(h2(3, undefined));
print(h2(1, undefined));
function h4(v6, v7) {
  "use strict";
  return v6 / 5 % 2147483647 !== 12;
}
%PrepareFunctionForOptimization(h4);
print(h4(-19, 4));
print(h4(-19, 4));
%OptimizeFunctionOnNextCall(h4);
print(h4(-1, -1));
%PrepareFunctionForOptimization(h4);
%OptimizeFunctionOnNextCall(h4);
print(h4(-1, -1));
function h5(v8, v9) {
  var v10 = v8;
  for (var h6 = 0; h6 < 2; h6++) {
    v10 = v10 >>> (v8 != -2 ? v8 : v10);
  }
  return v10;
}
%PrepareFunctionForOptimization(h5);
print(h5(-2.75, -3));
print(h5("\u0000", 0));
print(h5(-2.75, -3));
%OptimizeFunctionOnNextCall(h5);
print(h5("\u0000", 0));
print(h5("\u0000", -1));
print(h5(undefined, undefined));
function h7(v11, v12) {
  return !(-2147483649 % v12 % v11);
}
%PrepareFunctionForOptimization(h7);
print(h7(undefined, 1));
print(h7(-2147483647, ""));
print(h7(undefined, 1));
%OptimizeFunctionOnNextCall(h7);
print(h7(-0, -0));
%PrepareFunctionForOptimization(h7);
%OptimizeFunctionOnNextCall(h7);
print(h7(-0, -0));
print(h7(-0, -0));
