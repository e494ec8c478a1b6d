// crankcase: keep-code
var a0 = [2, 26, -18, 1, -3, 28];
function h0(v0, v1) {
  return Math.floor(v0 * 9 / (v0 + v1));
}
%PrepareFunctionForOptimization(h0);
print(h0(4398046513179, "b"));
print(h0(-1, undefined));
print(h0(4398046513179, "b"));
%OptimizeFunctionOnNextCall(h0);
print(h0(-1, undefined));
print(h0(NaN, undefined));
print(h0(-1, 41096));
function h1(v2, v3) {
  return Math.ceil(3843103733 * "\u00e9");
}
%PrepareFunctionForOptimization(h1);
print(h1(0.5, 2));
print(h1("abc", -1));
print(h1(0.5, 2));
%OptimizeFunctionOnNextCall(h1);
print(h1("abc", -1));
print(h1(1, 500520209));
print(h1(2, 2));
function h2(v4, v5) {
  return true && v5 + undefined;
}
%PrepareFunctionForOptimization(h2);
print(h2(undefined, undefined));
print(h2(undefined, undefined));
%OptimizeFunctionOnNextCall(h2);
print(h2(-2147483647, -2.75));
%PrepareFunctionForOptimization(h2);
%OptimizeFunctionOnNextCall(h2);
print(h2(-2147483647, -2.75));
print(h2(-2147483647, new Boolean(false)));
function h3(v6, v7) {
  var v8 = Math.abs(v6);
  if (v7) {
    v8 = (v8 < 4294967295) >> "ab";
  }
  return new Array(v8 & 3).length;
}
%PrepareFunctionForOptimization(h3);
print(h3(undefined, false));
print(h3(undefined, false));
%OptimizeFunctionOnNextCall(h3);
print(h3("\ud83d\ude00", null));
%PrepareFunctionForOptimization(h3);
%OptimizeFunctionOnNextCall(h3);
print(h3("\ud83d\ude00", null));
print(h3(new Boolean(false), new Boolean(false)));
function h4(v9, v10) {
  a0[2] = 4294967297, a0[2];
  return v9;
}
%PrepareFunctionForOptimization(h4);
print(h4(0, -14));
print(h4(3.25, -2147483649));
print(h4(0, -14));
%OptimizeFunctionOnNextCall(h4);
print(h4(3.25, -2147483649));
print(h4(2, -2147483649));
print(h4(3.25, "b"));
