var results = [];
function helper0(v3) {
  return v3;
}
%PrepareFunctionForOptimization(helper0);
var o0 = {x: 7, pa: 0, y: 9};
function test0(a1, k0, v0) {
  var a0 = a1;
  var v2 = helper0(v0);
  a1[(v2 >>> 0) % 3] = 4;
  a1[k0] = v0;
  results.push(v2);
  a0[4 - k0] = v0 && v0 || (-1872532026 || 64);
  var k1 = o0.x;
  return [results.push(a0), a0.pop()];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(a2, k2, v1) {
  try {
    record(test0(a2, k2, v1));
  } catch (e) {
    record(e.name);
  }
}
var a3 = [-0.5, 1.5, 100.5, 2.5, -0.5, 2.5];
var a4 = [-1.5, 100.5, -2.75, 0.1, 3.25, 407137713];
a4.z = 0;
var inputs0 = [a3, a4];
var inputs1 = [2];
var inputs2 = [26, -8];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(1, 5, 3);
inputs2.push(12, -1, -6);
sweep0(11);
try {
  a4[0] = undefined;
} catch (e) {
  record(e.name);
}
try {
  a4[0] = true;
} catch (e) {
  record(e.name);
}
try {
  globalThis.x = -0;
} catch (e) {
  record(e.name);
}
sweep0(4);
try {
  a3[2] = -1.5;
} catch (e) {
  record(e.name);
}
try {
  a4[2] = undefined;
} catch (e) {
  record(e.name);
}
try {
  a4[1] = undefined;
} catch (e) {
  record(e.name);
}
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
sweep0(11);
