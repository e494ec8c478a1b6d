// crankcase: assertions keep-code
function h0(v0, v1) {
  "use strict";
  switch (v1) {
    case undefined:
      return 1;
    case undefined:
      return 2;
    case 1:
      return 3;
  }
  return 4;
}
%PrepareFunctionForOptimization(h0);
print(h0(-14, 0));
print(h0(-14, 0));
%OptimizeFunctionOnNextCall(h0);
print(h0("1e3", 0.5));
%PrepareFunctionForOptimization(h0);
%OptimizeFunctionOnNextCall(h0);
print(h0("1e3", 0.5));
print(h0(-0, -0));
function h1(v2, v3) {
  "use strict";
  return ~(v3 << 4503599627370497);
}
%PrepareFunctionForOptimization(h1);
print(h1(4, -1));
print(h1(-0, -0));
print(h1(4, -1));
%OptimizeFunctionOnNextCall(h1);
print(h1(-0, -0));
print(h1(-0, -2147483648));
print(h1(2147483647, 1073741824));
function h2(v4, v5) {
  "use strict";
  var v6 = v4 / -Infinity;
  for (var h3 = 0; h3 > 0; h3--) {
    v6 = ("" + "1e3").charCodeAt(0);
  }
  v5 = v6;
  return String.fromCharCode(v6);
}
%PrepareFunctionForOptimization(h2);
print(h2(0.5, 0.1));
print(h2(0.5, 0.1));
%OptimizeFunctionOnNextCall(h2);
print(h2(0.5, 0.1));
print(h2(-0, -2147483647));
print(h2("-1", "-1"));
function h4(v7, v8) {
  "use strict";
  return "-1".charAt(2147483648 ^ v8 << 0);
}
%PrepareFunctionForOptimization(h4);
print(h4(-3, 1));
print(h4(-3, 1));
%OptimizeFunctionOnNextCall(h4);
print(h4(-3, 1));
print(h4(-0, 1));
print(h4(-1073741825, 1));
function h5(v9, v10) {
  "use strict";
  var v11 = v10;
  for (var h6 = 0; h6 < 2; h6++) {
    v11 = v11 % undefined && v11;
  }
  return v11;
}
%PrepareFunctionForOptimization(h5);
print(h5(undefined, -0));
print(h5(undefined, -0));
%OptimizeFunctionOnNextCall(h5);
print(h5(undefined, -0));
print(h5(undefined, "2"));
print(h5(undefined, -0));
