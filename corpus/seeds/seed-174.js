// crankcase: keep-code
var trace = 0;
var results = [];
function h0(v0, v1) {
  return v0 === v0 ? v0 : -0 && v0;
}
%PrepareFunctionForOptimization(h0);
print(h0(37, -11));
print(h0(37, -11));
%OptimizeFunctionOnNextCall(h0);
print(h0(37, -11));
print(h0(2147483648, -11));
print(h0(-0, -0));
function h1(v2, v3) {
  var v4 = v3;
  if (v3 < v3) {
    v4 = v2;
  }
  v3 = v4;
  return v3 ? v4 : v2++;
}
%PrepareFunctionForOptimization(h1);
print(h1(-7, -10));
print(h1(-7, -10));
%OptimizeFunctionOnNextCall(h1);
print(h1(-7, -10));
print(h1(100.5, -10));
print(h1(1073741824, -974534497));
var a0 = [2.5, -0.5, 0.1, 2.5, 2.5, -2.75];
a0.push(4);
var k0 = 2;
var t0 = new Float64Array([-Infinity, -1, 4294967296, NaN, -0, -0]);
function f0(v14, v15) {
  a0[k0] = arguments.length;
  for (var i3 = 0; i3 < 2; i3++) {
    a0[k0] = t0[i3] && v15;
  }
  var v16 = a0[k0];
  return v16;
}
function h2(v5, v6) {
  "use strict";
  var v13 = arguments[Math.min(v6, 3143967883)];
  for (var i0 = 0; i0 < 2; i0++) {
    for (var i1 = 0; i1 < 2; i1++) {
      if (trace++ % 3) {
        for (var i2 = 0; i2 < 2; i2++) {
          arguments[Math.min(v6, 3143967883) - 2] = Math.min(f0(v5), -3);
        }
      }
    }
  }
  results.push(v13);
  var v7 = arguments[Math.min(v6, 3143967883)];
  %DeoptimizeNow();
  results.push(v7);
  return v7;
}
%PrepareFunctionForOptimization(h2);
print(h2(0, -1));
print(h2(0, -1));
%OptimizeFunctionOnNextCall(h2);
print(h2(0, -1));
print(h2(2147483647.5, 2147483647.5));
print(h2(undefined, undefined));
function h3(v8, v9) {
  "use strict";
  var v10 = --v9;
  if (v9) {
    v10 = v9;
  }
  results.push(v10);
  return v10 ? v8 : -2;
}
%PrepareFunctionForOptimization(h3);
print(h3(-0.5, 100.5));
print(h3(null, false));
print(h3(-0.5, 100.5));
%OptimizeFunctionOnNextCall(h3);
print(h3(null, false));
print(h3(-0, false));
print(h3(null, -0));
function h4(v11, v12) {
  "use strict";
  return 1 / (v12 || v12 / 8);
}
%PrepareFunctionForOptimization(h4);
print(h4(1, -1));
print(h4(0.5, new Boolean(false)));
print(h4(1, -1));
%OptimizeFunctionOnNextCall(h4);
print(h4("abc", "a longer piece of text"));
%PrepareFunctionForOptimization(h4);
%OptimizeFunctionOnNextCall(h4);
print(h4("abc", "a longer piece of text"));
print(h4(-2147483648, -0));
