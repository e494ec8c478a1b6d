// crankcase: keep-code
var a0 = [0.5, 3.25, 3.25, -1.5, -0.5, 2.5];
function h0(v0, v1) {
  "use strict";
  return undefined >> v1;
}
%PrepareFunctionForOptimization(h0);
print(h0(2, 28));
print(h0(2, 28));
%OptimizeFunctionOnNextCall(h0);
print(h0(undefined, true));
%PrepareFunctionForOptimization(h0);
%OptimizeFunctionOnNextCall(h0);
print(h0(undefined, true));
print(h0(undefined, null));
function h1(v2, v3) {
  var v4 = v3 << Math.clz32(v3);
  if (v3) {
    v4 = v3 >>> 0;
  }
  v2 += v4;
  return a0[v4];
}
%PrepareFunctionForOptimization(h1);
print(h1(-0, undefined));
print(h1(undefined, true));
print(h1(-0, undefined));
%OptimizeFunctionOnNextCall(h1);
print(h1("b", "4294967295"));
%PrepareFunctionForOptimization(h1);
%OptimizeFunctionOnNextCall(h1);
print(h1("b", "4294967295"));
print(h1("b", -0));
function h2(v5, v6) {
  var v7 = undefined;
  for (var h3 = 0; h3 < 2; h3++) {
    v7 = a0[v7 & 3];
  }
  v5 += v7;
  return v7;
}
%PrepareFunctionForOptimization(h2);
print(h2(1, undefined));
print(h2(true, -0));
print(h2(1, undefined));
%OptimizeFunctionOnNextCall(h2);
print(h2(true, -0));
print(h2(-0, -0));
print(h2(1073741823, -0));
function h4(v8, v9) {
  "use strict";
  ({x: 1}.x);
  return v9;
}
%PrepareFunctionForOptimization(h4);
print(h4(-2, 1));
print(h4(true, 1));
print(h4(-2, 1));
%OptimizeFunctionOnNextCall(h4);
print(h4(true, 1));
print(h4(undefined, undefined));
print(h4(0, -2147483647));
function h5(v10, v11) {
  "use strict";
  var v12 = Math.clz32(v11);
  if (v10) {
    v12 = undefined;
  }
  v10 = v12;
  return (!4294967294 + "0x10") * v12;
}
%PrepareFunctionForOptimization(h5);
print(h5(100.5, 2.5));
print(h5(100.5, 2.5));
%OptimizeFunctionOnNextCall(h5);
print(h5(100.5, 2.5));
print(h5(-1239358152, 2147483647));
print(h5(100.5, "b"));
