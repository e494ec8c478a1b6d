// crankcase: gc-every=5 assertions keep-code
var results = [];
function test0(v1, v14, t0, o0, b0) {
  var v0 = v1 - v1;
  var v2 = v0 ^ 3;
  var v3 = v0 ^ 9;
  var v4 = v0 + 8;
  var v5 = v4 + -2.75;
  var v6 = v0 - v1;
  var v7 = v4;
  var v8 = v2 + 1;
  var v9 = v6 ^ 2;
  var v10 = v5;
  var v11 = v5 ^ 5;
  var v12 = v2 ^ 7;
  var v13 = v14 ^ 2;
  var v15 = t0[2];
  var v16 = v11 - v15;
  var v17 = v1 * 4;
  var v18 = v3 ^ 9;
  var v19 = v8 ^ 5;
  var v20 = v11;
  var v21 = v0;
  var v22 = v3 + 100.5;
  var v23 = t0[2];
  var v24 = v15 ^ 5;
  var v25 = v12 ^ 8;
  var v26 = v22 + -0.5;
  var v27 = v25 ^ 8;
  var v28 = v3 + -2.75;
  var v29 = v25 + 2.5;
  var v30 = v27;
  var v31 = v20 + -2.75;
  var v32 = v20 ^ 3;
  var v33 = v10 + 1.5;
  var v34 = v33 + 1.5;
  var v35 = v13 ^ 8;
  var v36 = v0 * 5;
  var v37 = v21 + -0.5;
  var v38 = v37 + 1.5;
  var v39 = v34 + 3.25;
  var v40 = v33 + 2.5;
  var v41 = v38 + -1.5;
  var v42 = v16 * 4;
  var v43 = v17 ^ 4;
  var v44 = v22 + 0.5;
  var v45 = v31 * 2;
  var v46 = v43 * 9;
  var v47 = v32 + 100.5;
  var v48 = v47 - v22;
  var v49 = v48 ^ 5;
  for (var i0 = 0; i0 < 2; i0++) {
    results.push(o0.x);
    for (var i1 = 0; i1 < 2; i1++) {
      if (b0 & 4) {
        for (var i2 = 0; i2 < 2; i2++) {
          o0.y = typeof o0.y != "function";
        }
      }
    }
  }
  return [v7, v10, v17, v18, v19, v20, v23, v24 | 0, v26, v28, v29, v30, v33, v35, v36, v39 ? 1 : 2, v40, v41, 1 / v42, v44, v45, v46, v48 ? 1 : 2, v49 | 0, v16];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v50, v51, t1, o1, b1) {
  try {
    record(test0(v50, v51, t1, o1, b1));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [0.1, 0.1, -0.5, 1.5, -2.75];
var inputs1 = [0.5, 0.5, 3.25, 3.25, 2.5];
var t2 = new Float32Array([9223372036854776000, 4294967295, NaN, -1, -0, 34359733464]);
var inputs2 = [t2];
var o2 = {y: 1, x: 1};
var inputs3 = [o2];
var inputs4 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  "use strict";
  for (var i3 = 0; i3 < count; i3++) {
    run0(inputs0[i3 % inputs0.length], inputs1[i3 % inputs1.length], inputs2[i3 % inputs2.length], inputs3[i3 % inputs3.length], inputs4[i3 % inputs4.length]);
  }
}
var o3 = {x: 3, z: 2.5};
var t3 = new Float64Array([-0, -0, -Infinity, 4294965577, 0, -1]);
function C0(v52, v53) {
  this.x = v53;
  this.y = 4;
  this.z = v53;
}
var proto0 = new C0(2, 2);
var o4 = Object.create(proto0);
o4.x = 9;
o4.y = 100.5;
o4.z = 64;
var t4 = new Int8Array([4063056584, 1451545982, 3902733154, 4, 4000000000, 4000000000]);
gc();
%PrepareFunctionForOptimization(test0);
sweep0(9);
try {
  gc();
} catch (e) {
  record(e.name);
}
%DeoptimizeFunction(test0);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-0, -1073741825, -1, -2147483647, NaN, -0, 1073741824);
inputs1.push(-0, 0, 16777217, -1, 1e+21, -0.5);
inputs3.push(o3);
sweep0(17);
try {
  ({y: 100.5, z: 8}.z = false);
} catch (e) {
  record(e.name);
}
try {
  gc();
} catch (e) {
  record(e.name);
}
try {
  gc();
} catch (e) {
  record(e.name);
}
sweep0(5);
try {
  gc();
} catch (e) {
  record(e.name);
}
sweep0(5);
run0(0.1, 2.5, t3, o2, 6);
run0(-2.75, 2.5, t2, o2, 7);
run0(-0.5, 0.5, t2, o2, 2);
run0(-2.75, 0.5, t2, o4, 7);
run0(-0, 0.5, t2, o2, 2);
run0(-2147483647, -2147483647, t2, o2, 0);
run0(0.1, 0.5, t4, o2, 6);
run0(-0, 0.5, t2, o2, 0);
run0(null, null, t2, o2, 0);
run0(null, null, t2, o2, 6);
