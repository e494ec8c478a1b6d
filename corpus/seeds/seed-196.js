// crankcase: keep-code
var trace = 0;
var t0 = new Float32Array([-0, -Infinity, 4294967296, 4294967296, 0.49999999999999994, 0]);
var hook0 = {valueOf: function () {
  trace = trace * 3 + 2 & 65535;
  return ++trace;
}};
function h0(v0, v1) {
  return t0[v0 & 3] + v0;
}
%PrepareFunctionForOptimization(h0);
print(h0(2618822179, false));
print(h0(hook0, 1.7976931348623157e+308));
print(h0(2618822179, false));
%OptimizeFunctionOnNextCall(h0);
print(h0(hook0, 1.7976931348623157e+308));
print(h0(-0, 1.7976931348623157e+308));
print(h0(-1.5, -1.5));
function h1(v2, v3) {
  return ~("" === v2);
}
%PrepareFunctionForOptimization(h1);
print(h1(-2, -0));
print(h1(-2, -0));
%OptimizeFunctionOnNextCall(h1);
print(h1(-2, -0));
print(h1("a", "a"));
print(h1(2049, -0));
function h2(v4, v5) {
  return "a"[69757];
}
%PrepareFunctionForOptimization(h2);
print(h2(1, 4));
print(h2(1, 4));
%OptimizeFunctionOnNextCall(h2);
print(h2(2, -1.5));
%PrepareFunctionForOptimization(h2);
%OptimizeFunctionOnNextCall(h2);
print(h2(2, -1.5));
print(h2(2, -0));
function h3(v6, v7) {
  return v7 / 1073741824;
}
%PrepareFunctionForOptimization(h3);
print(h3(3, -2));
print(h3(3, -2));
%OptimizeFunctionOnNextCall(h3);
print(h3(4294967295, 0));
%PrepareFunctionForOptimization(h3);
%OptimizeFunctionOnNextCall(h3);
print(h3(4294967295, 0));
print(h3(3820423296, -0));
function h4(v8, v9) {
  var v10 = "\u20acx"[v8 / v8];
  if (v10) {
    v10 = undefined;
  }
  return Math.abs(v10);
}
%PrepareFunctionForOptimization(h4);
print(h4(1, -2));
print(h4(1, -2));
%OptimizeFunctionOnNextCall(h4);
print(h4(1073741824, undefined));
%PrepareFunctionForOptimization(h4);
%OptimizeFunctionOnNextCall(h4);
print(h4(1073741824, undefined));
print(h4(2147483647, -1073741824));
