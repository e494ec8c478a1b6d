// crankcase: keep-code
var results = [];
function read0(object) {
  return object.y;
}
%PrepareFunctionForOptimization(read0);
var h1 = {x: 2, y: 1};
h1.__defineGetter__("x", function () {
  return 1;
});
read0(h1);
read0(h1);
var g0 = 1.5;
function test0(v1, o0, s0, k0, o1) {
  var v0 = o0.y;
  var v2 = "4294967295".length;
  var v3 = v1 * 1;
  var v4 = v0 + 4;
  var v20 = v0 ^ 7;
  var v21 = v4 * 8;
  var v22 = v21;
  var v23 = v20 ^ 2;
  var v24 = v3 * 1;
  var v25 = v23 - v3;
  var v26 = v21 * 6;
  var v5 = v3 + 9;
  v4 = Math.imul(v22, v25);
  v0 = v24;
  v4 = v26;
  s0 = "0x10".slice(0, 20);
  var v6 = v5 - v2;
  var v7 = 16;
  var v8 = o0.y;
  var v9 = v3 - v0;
  var v10 = v9 * 8;
  var v11 = v9 - v9;
  o0.y *= v1;
  var v12 = s0.charCodeAt(("4294967295".length >>> 0) % 3) * 9 - 0;
  var v27 = s0.charCodeAt(("4294967295".length >>> 0) % 3) % 9;
  results.push(v27);
  var v13 = String.fromCharCode(s0.charCodeAt(("4294967295".length >>> 0) % 3) * 9 * -1).charCodeAt(k0 * 2) >= v2;
  var v14 = 1 / s0.charCodeAt(2);
  for (var h0 in o0) {
    results.push(o0[h0] === v4);
    var v15 = s0.charCodeAt((v13 - v5 >>> 0) % 3) / 1;
    var v16 = read0(o0) > 36;
    var v17 = 1 / (v12 ? "1" : s0).charCodeAt(o1.x & 3);
    var v18 = s0.charCodeAt(k0) | 0;
    v13 = v15;
    v10 = v16;
    v14 = v17;
    if (g0 != Math.max(Math.round(h1.x), NaN) && v17 && v18 === 0) {
      v3 += v18;
    }
  }
  return [s0, v0, v3, v7, v8, v9, v10, v11, v12, v13, v14];
}
var fuse = -1;
var o4 = {x: 4, y: 3};
function record(result) {
  results.push(result);
  print(result);
}
function run0(v19, o2, s1, k1) {
  var o3 = fuse >= 0 ? o2 : o4;
  record(test0(v19, o2, s1, k1, o3));
}
var inputs0 = [-3, -3, 2, 0];
var o5 = {x: 8, y: 7};
var o6 = {x: 6, pa: 0, y: 3};
var o7 = {y: 3, x: 1};
var o8 = {x: 6, y: false};
var o9 = {x: 1};
o9.y = 8;
var inputs1 = [o4, o5, o6, o7, o8, o9];
var inputs2 = ["\u00e9"];
var inputs3 = [3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
var o10 = {y: 7, pa: 0};
o10.y = 9;
var o11 = {y: 6, pa: 0, x: 7};
%PrepareFunctionForOptimization(test0);
sweep0(8);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
fuse = 1;
sweep0(6);
fuse = -0;
record(o11.x);
g0 = "";
sweep0(6);
inputs0.push(-2147483647, 2147483647, undefined, -2, "", true, 1073741824);
inputs1.push(o10);
inputs3.push(-3, -1, 3, 1);
sweep0(22);
fuse = 1;
sweep0(6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(22);
run0(-3, o11, "\u00e9", 3);
run0(-3, o9, "\u00e9", 1);
run0(-3, o9, "\u0000", 3);
for (var i2 = 0; i2 < 4; i2++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(0, o8, "\u00e9", 3);
}
run0(null, o9, "\u00e9", 3);
run0(undefined, o7, "\u00e9", 3);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(22);
run0(0, o8, "\u00e9", 3);
