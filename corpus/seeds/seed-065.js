// crankcase: assertions keep-code
var results = [];
var a0 = [true, undefined, 1, undefined, -1, null];
var t0 = new Float64Array([1e+21, 576460752303428500, -0, 576460752303424900, -1, 34359737026]);
function h0(v0, v1) {
  var v2 = v0 | a0[-0 & 3];
  return "4294967295".charAt(v2);
}
%PrepareFunctionForOptimization(h0);
print(h0(true, -1073741825));
print(h0(true, -1073741825));
%OptimizeFunctionOnNextCall(h0);
print(h0(100.5, "\u00e9"));
%PrepareFunctionForOptimization(h0);
%OptimizeFunctionOnNextCall(h0);
print(h0(100.5, "\u00e9"));
print(h0(-1, -1));
function h1(v3, v4) {
  var v5 = -1073741825;
  for (var h2 = 0; h2 < 2; h2++) {
    v5 = undefined & v5;
  }
  results.push(v5);
  return v5;
}
%PrepareFunctionForOptimization(h1);
print(h1(-0, 576460752303427000));
print(h1(-0, 576460752303427000));
%OptimizeFunctionOnNextCall(h1);
print(h1(-0, 576460752303427000));
print(h1(773431917, -1682855575));
print(h1(-2147483647, -1013706756));
function h3(v6, v7) {
  return a0[0] = undefined, a0[0];
}
%PrepareFunctionForOptimization(h3);
print(h3(2305843009213695500, undefined));
print(h3(2305843009213695500, undefined));
%OptimizeFunctionOnNextCall(h3);
print(h3(2305843009213695500, undefined));
print(h3(-0, -0));
print(h3(2158715052, -1073741825));
function h4(v8, v9) {
  var v10 = v9;
  for (var h5 = 0; h5 < 2; h5++) {
    v10 = v10 ? -0 >> [v10, v8][1] : 9007199254740991 / v10;
  }
  return v10;
}
%PrepareFunctionForOptimization(h4);
print(h4(-1.5, 100.5));
print(h4(-1.5, 100.5));
%OptimizeFunctionOnNextCall(h4);
print(h4(undefined, "0x10"));
%PrepareFunctionForOptimization(h4);
%OptimizeFunctionOnNextCall(h4);
print(h4(undefined, "0x10"));
print(h4(undefined, 4294967295));
function h6(v11, v12) {
  var v13 = Math.fround(v11 ? v12 : v11);
  for (var h7 = 0; h7 < 2; h7++) {
    v13 = (t0[0] = v13, t0[0]);
  }
  v11 += v13;
  return v13;
}
%PrepareFunctionForOptimization(h6);
print(h6(1.5, -1));
print(h6(-770939410, undefined));
print(h6(1.5, -1));
%OptimizeFunctionOnNextCall(h6);
print(h6(-770939410, undefined));
print(h6("NaN", "NaN"));
print(h6(4294967295, 1073741824));
