// crankcase: tier=optimized assertions keep-code
var trace1 = 0;
var trace = 0;
var results = [];
var noop0 = Math.clz32;
function method0(v1, v2) {
  this.x |= !v2;
  return this.x;
}
var o1 = {x: 5, y: 5, z: noop0, m: method0};
Object.defineProperty(o1, "y", {value: 5, writable: false, configurable: false});
var a0 = [3.25, 2.5, 1.5, 0.5, 100.5, 0.5];
a0.push(-3);
var k0 = 2;
var s1 = "\u0000";
function test0(o0, o2, f0, v5, o3, o4) {
  "use strict";
  var v0 = o0.z;
  var v29 = v5 - -1073741825;
  v0 = v29;
  var v22 = v5 + -1073741825;
  var v23 = v5 * 65537;
  var v24 = v23 + 9;
  var v25 = a0[k0 + 2] + s1;
  var v26 = v22 - v24;
  o0.z <<= 0;
  results.push(v25);
  v5 = v26;
  var v3 = o0.z;
  for (var h0 in o0) {
    results.push(o0[h0] === o0.m(o1.y, 30));
    var v4 = f0(v3, +o0.m(v3, v0));
    v0 += v4;
  }
  for (var h1 in o1) {
    var v28 = 1 / trace++;
    trace = 0 + (v26 >>> v25) >>> 0 | 0;
    v26 += v28;
    (trace++ % 3 ? a0 : a0)[k0] = a0[2];
    v3 = o1[h1] === v5;
    var v6 = o1.m(v0, +o2.m(v0, v5)) | 0;
    var v27 = o3.m(o1.y, 4);
    if (trace1++ % 3) {
      for (var i1 = 0; i1 < 2; i1++) {
        o1.y <<= 4;
      }
    }
    results.push(v27);
    var v7 = o3.m(o1.y, 4) + !v6;
    var v8 = 1 / o4.m(+(v0 + v0), true);
    results.push(v8);
  }
  for (var h2 in o2) {
    v3 = +h2.charCodeAt(0);
    v5 = o4.m(noop0, noop0);
  }
  o1.m();
  return [o0.x, v5, v0, v3];
}
var g0 = -1;
var fuse = -1;
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(f1, v9, o7) {
  var o5 = {m: method0, x: o1.z, y: o1.z && g0, z: g0};
  var o6 = fuse >= 0 ? o5 : o1;
  try {
    record(test0(o5, o6, f1, v9, o5, o7));
  } catch (e) {
    record(e.name);
  }
}
function f2(v10, v11) {
  return g0;
}
function f3(v12, v13) {
  return v13;
}
var inputs0 = [f2, f3];
var inputs1 = [-19, -1, 30, 32, 4];
var proto0 = {m: method0, x: 1, y: 5, z: 5};
var o8 = Object.create(proto0);
o8.x = 7;
var o9 = {qa: -2147483648, qb: 0, qc: 0, qd: 0};
o9.x = 8;
o9.y = 5;
o9.pa = 0;
o9.pb = 0;
o9.pc = noop0;
o9.pd = 0;
o9.z = 2;
o9.m = method0;
var o10 = {m: method0, x: 4, z: 2};
Object.defineProperty(o10, "z", {value: 9, writable: false, configurable: false});
var inputs2 = [o8, o9, o10];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
function method1(v14, v15) {
  "use strict";
  v15 = (g0 && v15) * this.y;
  return v15 + this.z;
}
function f4(v16, v17) {
  "use strict";
  var s0 = typeof (4 && v16);
  return s0;
}
var proto1 = {qa: 0, qb: 0, qc: 0, qd: 0};
proto1.m = method1;
proto1.x = 6;
proto1.y = 8;
proto1.z = 6;
var o11 = Object.create(proto1);
function f5(v18, v19) {
  var v20 = o11.y;
  o11.y -= g0;
  var v21 = o11.y;
  return v20 - v21 + !o11.y;
}
var o12 = Object.create({x: 8, y: 4, z: 3, m: method0});
o12.y = 3;
var o13 = {x: 7, y: 2, z: 8, m: method1};
Object.freeze(o13);
%PrepareFunctionForOptimization(test0);
sweep0(7);
try {
  proto0.m = method1;
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
fuse = 0;
sweep0(5);
inputs0.push(f4);
inputs1.push(31, -7, -NaN, -1073741825, -1, -1, -2147483647, 19);
sweep0(17);
fuse = 5;
sweep0(5);
run0(f2, 32, o11);
run0(f5, -19, o8);
run0(f2, 2, o10);
run0(f2, 30, o12);
run0(f3, 30, o12);
run0(f3, -1, o9);
run0(f2, -19, o13);
run0(f3, null, o10);
run0(f2, undefined, o10);
