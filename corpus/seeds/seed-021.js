// crankcase: keep-code
var results = [];
var g0 = undefined;
function helper0(v1) {
  "use strict";
  for (var h1 = 2147483647; h1 - 3 < 2147483647; h1++) {
    v1 = h1;
  }
  var v2 = x + v1;
  return v1 + v2;
}
%PrepareFunctionForOptimization(helper0);
function test0(b0, v6, v8) {
  x = g0;
  x = typeof x === "undefined";
  for (var h0 = -2147483648; h0 - 3 < -2147483648; h0++) {
    results.push(0 - h0);
  }
  if (b0 & 1) {
    var v0 = 1 / helper0(g0);
    var v3 = Math.max(x - 0, v0);
    g0 += v3;
  }
  x = g0 > 0;
  x = g0;
  if (g0 !== 1) {
    var v4 = Math.imul(typeof x === "undefined", typeof x === "undefined");
    var v5 = (b0 & 2 ? v4 >>> 0 : 2) <= -2147483648 === ("undefined" === typeof x);
    for (var i0 = 0; i0 < (v6 & 3); i0++) {
      g0 = -3;
    }
    results.push(v5);
  } else {
    if (g0 != 1) {
      v6 = 2;
    } else {
      v6 = x;
    }
    var v7 = 1 / helper0(helper0(v8));
    g0 = v7;
  }
  if (helper0(v6) >>> 1 !== -17) {
    v8 = typeof x === "undefined";
  } else {
    v8 = x;
  }
  return [v6, v8, x === (helper0(v6) >>> 1 != -17 ? v8 >>> 0 : helper0(v6) >>> 0) > 1];
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(b1, v9, v10) {
  try {
    record(test0(b1, v9, v10));
  } catch (e) {
    record(e.name);
    x = 1;
  }
}
var inputs0 = [7, 0, 5, 2, 6, 1, 3];
var inputs1 = [1, 7, 8, 1];
var inputs2 = [4000000000, 4294967295];
function sweep0(count) {
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length], inputs1[i1 % inputs1.length], inputs2[i1 % inputs2.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(-3, -1, -1073741824, -1073741825, -7, -1, -6);
inputs2.push(-1, 1073741824, 2, 0, -2, -0, 2147483648);
sweep0(23);
try {
  g0 = 0;
} catch (e) {
  record(e.name);
  x = -2;
}
sweep0(4);
try {
  delete x;
} catch (e) {
  record(e.name);
  x = 0;
}
try {
  g0 = 2147483647;
} catch (e) {
  record(e.name);
  x = 0;
}
try {
  delete x;
} catch (e) {
  record(e.name);
  x = 0;
}
sweep0(4);
run0(2, 4294967295, 4294967295);
run0(7, 0, 4000000000);
run0(6, 1, -2147483648);
run0(3, 1, -1.5);
run0(5, 1, 4000000000);
run0(5, 8, 4000000000);
run0(7, 2328011917, 2328011917);
run0(6, undefined, 4000000000);
run0(0, 8, 4000000000);
run0(5, undefined, undefined);
run0(6, Infinity, Infinity);
