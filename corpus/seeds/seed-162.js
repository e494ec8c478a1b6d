// crankcase: gc-every=53 keep-code
var o0 = {x: 3, pa: 0, y: 7, z: -1133157504};
var t0 = new Float32Array([4294967295, -1, 9007199254740992, -0, 2147483648, -1]);
function h0(v0, v1) {
  "use strict";
  return Math.min(v1, (o0.y = undefined, o0.y));
}
%PrepareFunctionForOptimization(h0);
print(h0(0, -1073741823));
print(h0(-0, "0x10"));
print(h0(0, -1073741823));
%OptimizeFunctionOnNextCall(h0);
print(h0(0, undefined));
%PrepareFunctionForOptimization(h0);
%OptimizeFunctionOnNextCall(h0);
print(h0(0, undefined));
print(h0(false, undefined));
function h1(v2, v3) {
  return o0.y = v2, o0.y;
}
%PrepareFunctionForOptimization(h1);
print(h1(3, -20));
print(h1(3, -20));
%OptimizeFunctionOnNextCall(h1);
print(h1(3, -20));
print(h1(-1, -20));
print(h1(undefined, -20));
function h2(v4, v5) {
  "use strict";
  return +(-v5);
}
%PrepareFunctionForOptimization(h2);
print(h2(3, 1));
print(h2(3, -0));
print(h2(3, 1));
%OptimizeFunctionOnNextCall(h2);
print(h2(3, -0));
%PrepareFunctionForOptimization(h2);
%OptimizeFunctionOnNextCall(h2);
print(h2(3, -0));
print(h2(-2147483647, -2147483647));
function h3(v6, v7) {
  "use strict";
  var v8;
  if (v7 !== --v7) {
    v8 = v8;
  }
  v7 % (t0[1] = v6);
  return v8 * 0;
}
%PrepareFunctionForOptimization(h3);
print(h3(0, "a longer piece of text"));
print(h3(0, "a longer piece of text"));
%OptimizeFunctionOnNextCall(h3);
print(h3(0, "a longer piece of text"));
print(h3(-1073741823, -351284509));
print(h3(-708420279, -1109065889));
function h4(v9, v10) {
  return Math.abs(v10 >>> v9);
}
%PrepareFunctionForOptimization(h4);
print(h4(undefined, -2147483647));
print(h4(undefined, -2147483647));
%OptimizeFunctionOnNextCall(h4);
print(h4(0.1, -2147483648));
%PrepareFunctionForOptimization(h4);
%OptimizeFunctionOnNextCall(h4);
print(h4(0.1, -2147483648));
print(h4("\u00e9", -2147483648));
