// crankcase: deopt-at=66 keep-code
var trace = 0;
var results = [];
var a0 = [3.25, -0.5, 2.5, -2.75, -2.75, -0.5];
var t0 = new Float64Array([0, Infinity, -0, 4503599627370497, 9007199254740991, -0]);
function h0(v0, v1) {
  "use strict";
  var v2 = v1 & -0;
  v0 += v2;
  return arguments.length;
}
%PrepareFunctionForOptimization(h0);
print(h0("ab", -2147483648));
print(h0(1, -0));
print(h0("ab", -2147483648));
%OptimizeFunctionOnNextCall(h0);
print(h0(-0, -0.5));
%PrepareFunctionForOptimization(h0);
%OptimizeFunctionOnNextCall(h0);
print(h0(-0, -0.5));
print(h0(-2147483648, -0));
delete a0[0];
print(h0(-2147483648, -0));
function h1(v3, v4) {
  "use strict";
  var v5 = v4 >>> undefined;
  for (var h2 = 1; h2 > 0; h2--) {
    v5 = NaN >>> v4 >> 0;
  }
  return v5 <= v5;
}
%PrepareFunctionForOptimization(h1);
print(h1(-2147483648, 0));
print(h1(-2147483648, 0));
%OptimizeFunctionOnNextCall(h1);
print(h1(-2147483648, 0));
print(h1(-2147483647, -0));
print(h1(-2147483647, -556507162));
var s0 = "\u20acx";
function h3(v6, v7) {
  var v14 = a0[Math.clz32("ab" + v7)];
  for (var i0 = 0; i0 < 2; i0++) {
    a0[Math.clz32("ab" + v7)] = +(trace++ % 3 ? s0 : s0 + v6);
  }
  results.push(v14);
  return a0[Math.clz32("ab" + v7)];
}
%PrepareFunctionForOptimization(h3);
print(h3(0, 17));
print(h3(0, 17));
%OptimizeFunctionOnNextCall(h3);
print(h3(0, 17));
print(h3(-2147483648, -2147483648));
print(h3(0, 0));
var o0 = {y: 6};
function h4(v8, v9) {
  var v10;
  if (v9 !== function (value) {
    return value;
  }(v9)) {
    v10 = -2;
  }
  t0[0] = t0[1] = 0, t0[0];
  v10 += +o0.x;
  results.push(v10);
  return v10;
}
%PrepareFunctionForOptimization(h4);
print(h4(4, 3));
print(h4(4, 3));
%OptimizeFunctionOnNextCall(h4);
print(h4(4, 3));
print(h4(-2147483648, -1073741823));
print(h4(undefined, undefined));
function h5(v11, v12) {
  "use strict";
  var v13 = v11 < (v12 ? 100.5 : v12);
  for (var h6 = 0; h6 < 2; h6++) {
    v13 = Math.sqrt(v13);
  }
  results.push(v13);
  return v13;
}
%PrepareFunctionForOptimization(h5);
print(h5(-2147483647, undefined));
print(h5(-2147483647, undefined));
%OptimizeFunctionOnNextCall(h5);
print(h5(-1, 9007199254740991));
%PrepareFunctionForOptimization(h5);
%OptimizeFunctionOnNextCall(h5);
print(h5(-1, 9007199254740991));
print(h5(4091301370, -2147483648));
