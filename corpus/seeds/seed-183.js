// crankcase: keep-code
var trace = 0;
var results = [];
function test0(v1, C0, f0, v5, b0) {
  var v0 = 1 / !(v1 || v1);
  var v2 = 1 / ((v0 || 4) + new C0(v1 || 32, v0 || 4).x);
  var v3 = f0() | 0;
  var v4 = (v3 && v3 && v2 && (v3 && v5 && v2 || (v3 || v0))) + (v3 && (v3 && v5 && v2 || (v3 || v0)) || v2);
  var v6 = ((v0 || v3 && v5) && (v1 && (v3 && v3 && v2 && (v3 && v5 && v2 || (v3 || v0))))) | 0;
  var v7 = (v5 && v5 || (v0 || v5) && (v6 || (v0 || v3 && v5) && (v1 && (v3 && v3 && v2 && (v3 && v5 && v2 || (v3 || v0)))))) + (4 || v3 || (4 || v3));
  var v8 = v5 || 0 && -2147483647;
  v0 = (b0 & 4 ? trace++ % 3 ? v7 && (v8 || 2 && (v4 && v4)) : f0(-1 || v8) : 9) | 0;
  var v9 = v5 || 0 && -2147483647;
  var v10 = 1 / (b0 & 4 ? -18 || (v8 || 2 && (v4 && v4)) && 2 || (v9 || v4 && v4) || (2 || (4 || v3)) : b0 & 2 ? (2 || (4 || v3)) && (v8 && v3) || v9 : 3);
  return [v0, v7, v9, v10];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v11, C1, f1, v12, b1) {
  try {
    record(test0(v11, C1, f1, v12, b1));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [0.5, 1.5, 1.5, 0.5, 1.5];
function C2(v13, v14) {
  "use strict";
  this.x = v14;
}
var inputs1 = [C2];
var k0 = 2;
function f3(v17, v18) {
  arguments[1] = v17 != 2 ? trace++ % 3 ? arguments[k0] || arguments[(v18 >>> 0) % 2] : 7 : trace++ % 3 ? v18 || arguments[k0 >> 1] : 4;
}
function f2(v15, v16) {
  "use strict";
  return f3.apply(this, arguments);
}
var inputs2 = [f2];
var inputs3 = [35, -3, -10];
var inputs4 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  "use strict";
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length]);
  }
}
function h0(i1, v19) {
  "use strict";
  return i1 <= 0 ? v19 : h0(i1 - 1, arguments[0]);
}
function f4(v20, v21) {
  "use strict";
  return h0(v20 & 3, v21);
}
function C3(v22, v23) {
  "use strict";
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
try {
  new C2(5, 6).x = 2147483647;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-2147483648, -Infinity, -0.25, 1159082473);
inputs3.push(1023, -9, -1, 0, -1007262153, -2147483648, 134217729, -4);
sweep0(17);
run0(0.5, C2, f4, -3, 7);
run0(1.5, C3, f2, -10, 5);
run0(-0, C2, f2, -0, 2);
run0(0.5, C2, f2, -10, 2);
run0(0.5, C2, f2, -10, 7);
run0(3.25, C2, f2, 3.25, 1);
run0(Infinity, C2, f2, Infinity, 3);
run0(null, C2, f2, null, 0);
