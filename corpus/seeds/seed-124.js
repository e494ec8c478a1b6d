// crankcase: assertions keep-code
var t0 = new Uint32Array([6, 6, 5, 3, 4294967294, 4294967295]);
var o0 = {x: 1};
o0.x = undefined;
function h0(v0, v1) {
  "use strict";
  return o0.x = Math.max((t0[0] = v1, t0[0]), v0), o0.x;
}
%PrepareFunctionForOptimization(h0);
print(h0(16, -1));
print(h0(16, -1));
%OptimizeFunctionOnNextCall(h0);
print(h0(16, -1));
print(h0(2147483647, -1));
print(h0(16, 3012875974));
function h1(v2, v3) {
  return "a".charAt(4294967295);
}
%PrepareFunctionForOptimization(h1);
print(h1(0, 2));
print(h1(0, 2));
%OptimizeFunctionOnNextCall(h1);
print(h1(undefined, "0x10"));
%PrepareFunctionForOptimization(h1);
%OptimizeFunctionOnNextCall(h1);
print(h1(undefined, "0x10"));
print(h1(-2147483648, -2147483648));
function h2(v4, v5) {
  "use strict";
  return v4 == v4 ? v4 : v5;
}
%PrepareFunctionForOptimization(h2);
print(h2(-3, 0));
print(h2(undefined, -0));
print(h2(-3, 0));
%OptimizeFunctionOnNextCall(h2);
print(h2(undefined, -0));
print(h2(undefined, 4294967297));
print(h2(undefined, -0));
function h3(v6, v7) {
  "use strict";
  return v6 % v7 + v6;
}
%PrepareFunctionForOptimization(h3);
print(h3(-2, 3));
print(h3(-2, 3));
%OptimizeFunctionOnNextCall(h3);
print(h3(0, "\u0000"));
%PrepareFunctionForOptimization(h3);
%OptimizeFunctionOnNextCall(h3);
print(h3(0, "\u0000"));
print(h3(0, 1));
function h4(v8, v9) {
  "use strict";
  return !v8 >> Math.imul.call(null, undefined, v8);
}
%PrepareFunctionForOptimization(h4);
print(h4(100.5, 2147483647));
print(h4(100.5, 2147483647));
%OptimizeFunctionOnNextCall(h4);
print(h4(100.5, 2147483647));
print(h4(-1, 2147483647));
print(h4(-0, -2147483647));
