// crankcase: keep-code
var fuse = -1;
var hook0 = {valueOf: function () {
  if (fuse-- === 0) {
    gc();
  }
  return this;
}, toString: function () {
  if (fuse-- === 0) {
    gc();
  }
  return -3;
}};
function h0(v0, v1) {
  var v2 = v1 ? v1 ? true : v1 : v0;
  if (v2 != v2) {
    v2 = v2 >>> v0;
  }
  return -2147483649 || v2;
}
%PrepareFunctionForOptimization(h0);
print(h0(1.5, 3));
print(h0(1.5, 3));
%OptimizeFunctionOnNextCall(h0);
print(h0(-1, "1.5"));
%PrepareFunctionForOptimization(h0);
%OptimizeFunctionOnNextCall(h0);
print(h0(-1, "1.5"));
print(h0(1763181947, 2147483647));
function h1(v3, v4) {
  return Math.min(v4, Math.max(v4, v3)) || -1073741823;
}
%PrepareFunctionForOptimization(h1);
print(h1(false, -0));
print(h1(false, -0));
%OptimizeFunctionOnNextCall(h1);
print(h1(-2147483647, 4294967295));
%PrepareFunctionForOptimization(h1);
%OptimizeFunctionOnNextCall(h1);
print(h1(-2147483647, 4294967295));
print(h1(-0, 4294967295));
function h2(v5, v6) {
  var v7;
  if (v7 == !v6) {
    v7 = v6;
  }
  v6 ? v7 - Math.clz32([]) : v6;
  return v7 + -0;
}
%PrepareFunctionForOptimization(h2);
print(h2(1, 1.5));
print(h2(1, 1.5));
%OptimizeFunctionOnNextCall(h2);
print(h2(1, 1.5));
print(h2(null, null));
print(h2(-1073741825, -1073741825));
function h3(v8, v9) {
  return v9 + v8;
}
%PrepareFunctionForOptimization(h3);
print(h3(undefined, -2.75));
print(h3(undefined, -2.75));
%OptimizeFunctionOnNextCall(h3);
print(h3(undefined, -2.75));
print(h3(1073741824, -2.75));
print(h3(3191699419, 2147483647));
function h4(v10, v11) {
  return (v11 / 1 || v11 | 31) + v10;
}
%PrepareFunctionForOptimization(h4);
print(h4(null, hook0));
print(h4(null, hook0));
%OptimizeFunctionOnNextCall(h4);
print(h4(null, hook0));
print(h4(null, hook0));
print(h4(NaN, hook0));
