// crankcase: keep-code
var trace = 0;
var results = [];
var o0 = {};
o0.x = 16;
o0.y = 9;
var g0 = 64;
var g1 = -3;
var hook0 = {valueOf: function () {
  trace = trace * 3 + 5 & 65535;
  return ++trace;
}};
function test0(v0, v1) {
  v0++;
  if (v0 !== v1) gc();
  var v2 = Math.round(Math.ceil(v0));
  for (var h0 in o0) {
    results.push(h0.charCodeAt(0));
    v0 = 1 / (g0 / 16 | 0);
  }
  var v3 = Math.clz32(g0);
  g1 = g0;
  var v4 = Math.clz32(g0);
  g0 = Math.max(v3, 3);
  g0 = 4;
  var f0 = function (v7, v8) {
    o0.x = g1++ % 3 ? v8 != 2 || 1 >>> 0 > -3 ? g1 & 1 ? v2 >>> 0 : v2 >>> 0 : o0.x >>> -1 : o0.x >>> 0 == -1 ? hook0 >>> 0 : o0.x >>> 0;
    return v4;
  };
  for (var h1 in o0) {
    results.push(o0[h1] === v3);
    for (var h2 in o0) {
      v3 = o0[h2] === (v0 !== v1);
      if (v0 !== 2 && (v0 < 1 && Math.max(v3, 3) !== g1)) gc();
    }
  }
  return [v0, v2, v3, v4];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v5, v6) {
  record(test0(v5, v6));
}
var inputs0 = [0.5, 0.5, 0.5];
var inputs1 = [0.5, 1.5, -0.5, 2.5, -1.5];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
gc();
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-0, 3, -2147483647, -0);
inputs1.push(-1073741825, -1, -0, -Infinity, -0, -0);
sweep0(15);
g1 = undefined;
g0 = -0;
sweep0(5);
run0(false, 1.5);
run0(-0, 1.5);
run0(1152921504606847500, -1.5);
run0(-0, 1.5);
run0(4000000000, 4000000000);
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(0.5, undefined);
}
run0(undefined, undefined);
run0(null, null);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
sweep0(15);
run0(0.5, undefined);
