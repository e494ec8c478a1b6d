// crankcase: keep-code
var results = [];
var g0 = 24;
function test0(b0, v1, o0, v5, v9) {
  "use strict";
  var v0 = b0 & 4 ? 2 + undefined : v1 + v1;
  var v2 = o0.x;
  var v3 = o0.x;
  o0.y = -2;
  loop0: for (var i0 = 0; i0 < 3; i0++) {
    var v4 = -o0.x;
    for (var i1 = 0; i1 < 3; i1++) {
      v3 = o0.x;
      for (var i2 = 0; i2 < 1; i2++) {
        o0.x = b0 & 2 ? v3 : v5;
      }
    }
    results.push(v4);
  }
  if (v0 > 3) {
    var v6 = o0.x >>> 0;
    var v7 = 1 / o0.x;
    var v8 = v5;
    v0 = v6;
    v9 += v7;
    v3 = v8;
  }
  o0.y = v2;
  var v10 = o0.y;
  o0.x = v1 - v3 | 0;
  for (var i4 = 0; i4 < 4; i4++) {
    o0.y = (b0 & 4 ? o0.y >>> 0 : 8) ^ v10;
    g0 -= v3;
  }
  return [o0.x, v9, v0, v3];
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(b1, v11, o1, v12, v13) {
  try {
    record(test0(b1, v11, o1, v12, v13));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [7, 0, 5, 2, 6, 1, 3];
var inputs1 = [-1.5, -1.5, 3.25];
var noop0 = Math.ceil;
var o2 = {qa: 0, qb: 0, qc: 0, qd: 0};
o2.pa = 0;
o2.pb = noop0;
o2.pc = 0;
o2.pd = 0;
o2.pe = 0;
o2.pf = 0;
o2.y = 7;
var o3 = {qa: 0, qb: 0, qc: 0, qd: 0};
o3.x = 18;
o3.pa = noop0;
o3.pb = noop0;
o3.pc = 0;
o3.pd = 0;
var inputs2 = [o2, o3];
var inputs3 = [-11, 1073741823];
var inputs4 = [-0.5, -2.75, 2.5, -1.5];
function sweep0(count) {
  "use strict";
  for (var i3 = 0; i3 < count; i3++) {
    run0(inputs0[i3 % inputs0.length], inputs1[i3 % inputs1.length], inputs2[i3 % inputs2.length], inputs3[i3 % inputs3.length], inputs4[i3 % inputs4.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
try {
  o3 = o2;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(-Infinity, -0, 9007199254740991, 1073741823, 274877907185);
inputs3.push(4294967295, 2147483647, 1073741824, 0, -1073741825, -0, -2147483648);
inputs4.push(NaN, 549755818434, -0, 3, 4294967297, 2305843009213689300);
sweep0(21);
run0(2, false, o2, 1073741823, 2.5);
run0(4, -1.5, o3, -11, -0.5);
run0(0, -1.5, o2, -2147483648, 2.5);
run0(2, -1.5, o2, 1073741824, 2.5);
run0(0, -1.5, o3, -0, -2.75);
run0(6, undefined, o2, undefined, undefined);
run0(7, Infinity, o3, Infinity, Infinity);
