// crankcase: deopt-at=63 keep-code
var results = [];
var g0 = 4;
function helper0(b2, v3, v4, v7) {
  var v2 = g0;
  if (b2 & 1) {
    v3 = b2 & 1 ? v4 : 2;
  }
  var v5 = g0;
  var v6 = g0;
  if (b2 & 2) {
    v4 = (v7 ? !v5 : (!(b2 & 2) ? v5 : -1073741825) != (!(b2 & 2) ? v5 : -1073741825)) | 0;
  }
  var v8 = g0;
  return v3 - v4 + (v2 | 0) + v6 + v8 + !v6;
}
%PrepareFunctionForOptimization(helper0);
var g1 = -3;
function helper1(b3, v9) {
  return helper0(b3, helper0(b3, g1, g1, g0), v9, g0);
}
%PrepareFunctionForOptimization(helper1);
function helper2(b1) {
  var v1 = (b1 & 2 ? g0 !== 3 : g0) | 0;
  return v1 + helper0(b1, v1 ? v1 : g1, g1, -0.5);
}
%PrepareFunctionForOptimization(helper2);
var g2 = 0.5;
function test0(b0, v12, v13, v14) {
  var v0 = g0;
  v0 = (g0 ? b0 & 1 ? (-1 === v0 ? helper0(b0, g1, v0, g1) : v0) && helper0(b0, g1, b0 & 4 ? g0 : v0, !g2) : 8 : helper1(b0, b0 & 2 ? g1 && 15 : g2)) | 0;
  var v10 = g0;
  b0 & 1 ? globalThis.x = (!helper0(b0, g1, v10, v0) ? v10 : helper2(b0) && !helper0(b0, g1, v10, v0) || b0) | 0 : g2 = !helper1(b0, g0);
  var v11 = (b0 & 2 ? b0 & 1 ? !v10 : g1 : g0 != 4) ? 1 : 2;
  v10 != 2 ? v11 = !(v11 & 1 ? -1.5 : v10) : g2 != g1 ? globalThis.x += g0 : globalThis.z += b0 & 1 ? g1 : -9;
  b0 & 2 ? g1 & 1 ? (b0 & 2 ? g0 : v0 === g2) == !v11 ? v0 = v12 : v12 = (b0 & 2 ? (b0 & 4 ? v13 : v11) && v11 : 9) + (b0 & 2 ? v11 : 1.5 != v13) : g2 = (b0 & 4 ? v12 & 1 ? !g0 || v14 : !g1 && (v0 ? v11 : v13) : 0.1) | 0 : globalThis.x = v11;
  var v15 = g1;
  var v16 = g1;
  g2 = !(!g1 && (v0 ? v11 : v13));
  return [v12 + (-3 && g2), v0, v11, v15, v16];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(b4, v17, v18, v19) {
  try {
    record(test0(b4, v17, v18, v19));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [7, 0, 5, 2, 6, 1, 3];
var inputs1 = [-2, 0, -2];
var inputs2 = [-1.5, 0.5];
var inputs3 = [2.5, 4];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
%PrepareFunctionForOptimization(test0);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(-1073741823, -2, -1576801264, -2147483647, 0, -0, 511018353, 4294967295);
inputs2.push(-2147483648, -1073741825, 255.5, 4503599627370497, -0, 129687687, -64450752);
inputs3.push(-1073741825, false, -1.5, -2147483648, true, undefined);
sweep0(17);
try {
  g1 = -0;
} catch (e) {
  record(e.name);
}
try {
  g0 = undefined;
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  g0 = -0;
} catch (e) {
  record(e.name);
}
try {
  delete globalThis.y;
} catch (e) {
  record(e.name);
}
sweep0(3);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(17);
run0(0, 4294967294, -1.5, 4);
run0(6, -2, 0.5, 1.5);
run0(4, 0, -1.5, 4);
run0(7, -1, -1, -1);
run0(2, -1, -1, -1);
run0(5, -2, -1, 2.5);
run0(6, 9007199254740992, 0.5, 4);
run0(1, -2, -1.5, 4);
run0(1, undefined, undefined, undefined);
run0(5, NaN, NaN, NaN);
