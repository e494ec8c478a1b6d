var results = [];
var k0 = 2;
var o0 = {qa: 0, qb: 0, qc: 0, qd: 0};
o0.x = 29;
o0.y = 7;
var g0 = -2;
function test0(a0, a1, k1) {
  a0[k0 - 2] = 29;
  a1[k0 - 1] = 0;
  var v0 = a1[k1 + 2];
  var v2 = Math.round(o0.x) ? 1 : "abc";
  var v3 = a1[k0] !== v2;
  var v4 = 1 / Math.min(v2, 0);
  var v5 = a1[0] ? 1 : 2;
  for (var i1 = 0; i1 < 2; i1++) {
    g0 = v3;
    o0.x = o0.x - 0;
  }
  v0 += v4;
  v0 += v5;
  var v1 = a1[k1];
  return [v0, v1];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(a3, k2) {
  var a2 = [-1, -20, 1, 4, -16, 4].slice(0);
  try {
    record(test0(a2, a3, k2));
  } catch (e) {
    record(e.name);
  }
}
var a4 = [, 18, , 23, -5, 3, 1];
var a5 = new Array(3);
a5[2] = 100.5;
var inputs0 = [a4, a5];
var inputs1 = [2];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(4);
try {
  a5[3] = 2.5;
} catch (e) {
  record(0);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
try {
  a5 = [33, , 18, 31, 2, "a longer piece of text", ,];
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  Object.defineProperty(a4, "length", {writable: false});
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(2);
try {
  a4.length = 2;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(2);
try {
  k0 = -false;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  k0 = -1073741824;
} catch (e) {
  record(e.name);
}
sweep0(2);
try {
  a4.push(2);
} catch (e) {
  record(e.name);
}
sweep0(2);
