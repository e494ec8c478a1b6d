// crankcase: keep-code
var results = [];
var trace = 0;
var g0 = 4294967295;
function test0(v2, v4, f0) {
  var v0 = ~64;
  var v1 = (v2 >> v0 | v2 << 32 - v0) & ~v0 | 0;
  var v3 = (v1 & v4) + v1;
  var v5 = f0((v2 >> v0 | 1 / (v2 << 32 - v0)) & ~v0 & undefined, undefined);
  if (v2) %DeoptimizeNow();
  var v22 = ~g0;
  v4 += v22;
  g0 = v3;
  g0 = v2;
  var v6 = ~v4;
  var v7 = g0;
  v4 += ~~v5;
  var v8 = v3;
  return [v4, v0, v3, v6, v7, v8, v8];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v9, v10, f1) {
  try {
    record(test0(v9, v10, f1));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [2, 3, 0];
var inputs1 = [1, 6];
function f2(v11, v12) {}
function f3(v13, v14) {
  v14 = v14 + 2 >>> 0;
}
var inputs2 = [f2, f3, f3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
function f4(v15, v16) {
  var v17 = ~~~v16;
  var v18 = +(~~v16);
  return v17 + v18;
}
function f5(v19, v20) {
  var v21 = ~((g0 ? 2 : trace++ % 3 ? 2 >>> 0 : 4) <= -3 >>> 0);
  return v21;
}
%PrepareFunctionForOptimization(test0);
sweep0(5);
try {
  %DeoptimizeFunction(test0);
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-0, 1073741824, -268435456, undefined);
inputs1.push(2049, 1073741823, -1073741823, -1);
sweep0(15);
try {
  %DeoptimizeFunction(test0);
} catch (e) {
  record(e.name);
}
try {
  g0 = true;
} catch (e) {
  record(e.name);
}
try {
  %DeoptimizeFunction(test0);
} catch (e) {
  record(e.name);
}
sweep0(3);
%DeoptimizeFunction(test0);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(15);
run0(-0, -0, f3);
run0(true, true, f3);
run0(2, undefined, f3);
run0(2, 1, f4);
run0(undefined, undefined, f2);
run0(0, 1, f5);
run0(0, NaN, f3);
run0(2, false, f3);
run0(null, null, f2);
run0(Infinity, Infinity, f3);
