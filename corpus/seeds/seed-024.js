// crankcase: keep-code
var results = [];
function test0(f0, a0, k0, b0, k1) {
  var v0 = f0() >>> 0;
  var v1 = (v0 >>> 7 | v0 << 25) >>> 0;
  var v2 = v1 + 1.7976931348623157e+308 < a0[v1 & 7] + v1;
  var v3 = f0(1 / 128, a0[4], a0[k0]) << 2 >>> 0;
  var v4 = (36 * 65536 && v2) * 5 >>> 0;
  var v5 = -18 - Math.floor(v0 / 2147483647);
  if (b0 & 1) {
    delete (v2 ? a0 : a0)[k1];
  }
  var v6 = 1 / (1 / 1073741824) + f0(a0[k0] % 4087740789, 1 / (1 / (1 / 1073741824)));
  var v7 = -1073741825 + f0(a0[k0] % 4087740789, 1 / (1 / (1 / 1073741824))) % (f0(1 / 128, a0[4], a0[k0]) << 2) + v2;
  var v8 = ((-3 / v0 | 0) % -2 | 0) << 24 >> 24 >>> 0;
  var v9 = (v7 << (v6 << 30)) + (v1 >>> 0 ^ 0) <= v6 % v8;
  var v10 = 1 / ((v7 << (v6 << 30)) + (v1 >>> 0 ^ 0)) + a0[a0.length - 1];
  var v11 = 1 / v8 | 0;
  return [v2, v3, v4, v5, v7, v9 < f0(v9, 4 << 3), v10, v11 <= (v2 >>> 7 | v2 << 25)];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(f1, a1, k2, b1) {
  try {
    record(test0(f1, a1, k2, b1, k2));
  } catch (e) {
    record(e.name);
  }
}
function f2(v12, v13) {
  return (v12 << v12) + v13;
}
var inputs0 = [f2, f2];
var a2 = new Array(3);
a2[2] = -2;
var a3 = new Array(4);
a3[2] = 2.5;
var inputs1 = [a2, a3];
var inputs2 = [3, 3];
var inputs3 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
function f3(v14, v15) {
  return 3820759372 << 16;
}
var k3 = 3;
function f4(v16, v17) {
  a2[k3] /= v16;
  return v17;
}
function f5(v18, v19) {
  var v20 = 1 / v18 % (k3 + 34);
  return v20;
}
var a4 = new Array(2);
a4[2] = 26;
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(f3);
inputs1.push([-3, -2, -1, -1, -2, 1]);
inputs2.push(1, -2097152, -268435456, 0, 5);
sweep0(19);
try {
  delete a2[2];
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  delete a3[1];
} catch (e) {
  record(e.name);
}
try {
  delete a2[0];
} catch (e) {
  record(e.name);
}
sweep0(2);
run0(f2, a3, 1, 1);
run0(f2, a2, 3, 6);
run0(f4, a3, 3, 2);
run0(f2, [-2, -2, -1, , 1, 36, ,], 3, 6);
run0(f5, a3, 3, 0);
run0(f2, a2, 0, 6);
run0(f2, a4, 3, 0);
run0(f2, a3, 2, 0);
