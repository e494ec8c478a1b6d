// crankcase: keep-code
var results = [];
var a2 = [NaN, -Infinity, , 0, 4611686018427392000, 0];
function test0(f0, t0, o0, a0, v2, k0) {
  "use strict";
  var v0 = f0(t0[o0.x & 3], 16);
  for (var i0 = 0; i0 < a0.length && i0 < 5; i0++) {
    a0[i0 * 2] = -1.5;
    var v1 = !v2;
    var v3 = 1 / (0 - v1);
    var v4 = parseInt(4) ^ 0;
    results.push(v3);
    results.push(v4);
  }
  var v5 = a0[k0 - 2];
  for (var i1 = 0; i1 < 0; i1++) {
    a0[k0 - 2] = v2 / v0 * a0.length;
  }
  var v6 = a0[k0 - 2];
  var v7 = (v5 >= v0 ? a0 : a0)[k0];
  for (var i2 = 0; i2 < 2; i2++) {
    for (var i3 = 0; i3 < 2; i3++) {
      (v5 >= v0 ? a0 : a0)[k0]++;
    }
  }
  var v8 = (v5 >= v0 ? a0 : a0)[2 - k0];
  if (v5 >= v0) {
    var a1 = [a2[0] * -1, void Boolean(a2[0] * -1)];
    var v9 = 0 - (Boolean(a2[0] * -1) && a1[k0 + 1]) * 1;
    results.push(v9);
  }
  return [a0[1], v6, v7, v8];
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(f1, t1, o1, a3, v10, k1) {
  try {
    record(test0(f1, t1, o1, a3, v10, k1));
  } catch (e) {
    record(e.name);
  }
}
var o2 = {pa: 0};
Object.defineProperty(o2, "x", {value: 3, writable: false, configurable: true});
var k2 = 2;
function f5(v19, v20) {
  o2.x = -2;
  for (var i4 = 0; i4 < 2; i4++) {
    o2.x = parseFloat(i4 / (v20 * v20));
    o2 = o2;
  }
  results.push(arguments);
  return Math.fround(Math.pow(a2[4 - k2], 0.5));
}
function f4(v17, v18) {
  "use strict";
  return (typeof this).length + f5.apply(this, arguments);
}
function f3(v14, v15) {
  "use strict";
  v15 = 14;
  var v16 = f4.apply(this, arguments);
  return v15 ^ v16;
}
function f2(v11, v12) {
  "use strict";
  a2.length = 3;
  var v13 = f3.apply(this, arguments);
  return v13 + (typeof o2.x != "undefined");
}
var inputs0 = [f2];
var t2 = new Uint32Array([1, 7, 7, 7, 4294967295, 4]);
var inputs1 = [t2];
var o3 = {x: 7, pa: 0};
var inputs2 = [o3];
var a4 = [-3, , , 3, 4, ,];
a4.x = -17;
var a5 = [-1.5, -0, , 2147483648, 4294967296, -0];
var inputs3 = [a2, a4, a5];
var inputs4 = [9, 6, 4, 1, 9];
var inputs5 = [2];
function sweep0(count) {
  "use strict";
  for (var i5 = 0; i5 < count; i5++) {
    run0(inputs0[i5 % inputs0.length], inputs1[i5 % inputs1.length], inputs2[i5 % inputs2.length], inputs3[i5 % inputs3.length], inputs4[i5 % inputs4.length], inputs5[i5 % inputs5.length]);
  }
}
var o4 = {qa: 0, qb: 0, qc: 0, qd: 0};
o4.x = 5;
function f8(v24, v25) {
  "use strict";
  return (typeof this).length + (o2.x == undefined ? a4 : a5)[v25 & 3];
}
function f7(v21, v22) {
  "use strict";
  var v23 = f8.apply(this, arguments);
  return v23;
}
var g0 = 1;
var f6 = f7.bind(g0, 3.25);
var o5 = {x: 4};
var a6 = [-0, 144115188075854080, -0, -0, -0, ,];
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs2.push(o4);
inputs4.push(-7, 1073741823, -6, -1073741825);
inputs5.push(1, 0, 2, -1048576);
sweep0(21);
try {
  a4.x = 1;
} catch (e) {
  record(e.name);
}
try {
  a4.length = 5;
} catch (e) {
  record(e.name);
}
try {
  delete a2[0];
} catch (e) {
  record(e.name);
}
sweep0(5);
try {
  k2 = -2097152;
} catch (e) {
  record(e.name);
}
try {
  delete a5[3];
} catch (e) {
  record(e.name);
}
try {
  t2 = t2;
} catch (e) {
  record(e.name);
}
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(21);
run0(f6, t2, o3, a4, 9, 2);
run0(f2, t2, o3, a5, 9, -2147483648);
run0(f2, t2, o5, a5, 1, 2);
run0(f2, t2, o3, a6, 4, 2);
for (var i6 = 0; i6 < 4; i6++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(f2, t2, o3, a5, 9, 2);
}
run0(f2, t2, o3, a5, -0, 2);
run0(f2, t2, o3, a5, undefined, 2);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(21);
run0(f2, t2, o3, a5, 9, 2);
