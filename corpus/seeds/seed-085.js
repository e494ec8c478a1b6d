// crankcase: gc-every=17 assertions keep-code
var trace = 0;
var results = [];
var noop0 = Math.abs;
var t1 = new Float64Array([4294967296, 0, NaN, -0, -0, 1e-7]);
var a0 = [4, 3, 15, 35, -3, -3, -2];
function test0(t0, k0, o0, o1) {
  "use strict";
  var v0 = t0[4 - k0];
  var v1 = t0[4 - k0];
  t0[k0 + 1] = 2;
  var v2 = Math.abs(Math.imul(Math.abs(v1), noop0)) | 0;
  var v3 = Math.min(v2++, 2);
  var v10 = +(String.fromCharCode(v3) + v1) + String.fromCharCode(v3) / v1;
  results.push(v10);
  var v4 = Math.abs(Math.imul(Math.abs(v1), noop0)) | 0;
  var v7 = -0 >> 3;
  results.push(v7);
  if (v0) {
    %DeoptimizeNow();
    if (t1[0] + 0) {
      var o8 = v4 & 4 ? o0 : o1;
      var v8 = o8.x;
      o1.x = 0.1;
      var v9 = o8.x;
      v0 += +o8.x;
      v0 = v8;
      a0.push(v9);
    }
    if (v2++ % 3) {
      v3 = 8193 & 31;
    } else {
      o1.y = 0.1;
    }
    var v5 = (trace++ % 3 ? t1[0] || (o0.x = +(o1.y + noop0), noop0) + (o0.x = +(o1.y + noop0), noop0) : 1) + v0++;
    for (var i2 = 0; i2 < 2; i2++) {
      a0.push(o1.y);
      o1.y = v0 & 2 ? v7 >>> 0 : 4;
    }
    results.push(v5);
  } else {
    var v6 = Math.abs(o1.y++);
    v1 = v6;
  }
  if (!(v3 >= 4)) {
    o0.y += 36;
  }
  return [v0, v1, v2, v3, v4];
}
var fuse = -1;
var o4 = {y: 5};
Object.defineProperty(o4, "x", {value: undefined, writable: false, configurable: true});
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(t2, k1, o2) {
  var o3 = fuse >= 0 ? o2 : o4;
  try {
    record(test0(t2, k1, o2, o3));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [t1];
var inputs1 = [3, 2, 2];
var o5 = {x: 6};
var o6 = {};
o6.x = 1;
o6.y = 4;
var o7 = {x: 0, pa: 0, y: 9};
var inputs2 = [o5, o6, o7];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
var t3 = new Float64Array([-0, -0, -0, -0, Infinity, -0]);
var t4 = new Uint32Array(6);
var t5 = new Float64Array([-0, 0, NaN, 3.4028236e+38, 5e-324, -0]);
%PrepareFunctionForOptimization(test0);
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
fuse = 2;
sweep0(3);
inputs1.push(4, -0, -2, -0);
sweep0(15);
fuse = 5;
sweep0(3);
run0(t1, 2, o6);
run0(t3, 3, o5);
run0(t4, 2, o5);
run0(t1, 3, o7);
run0(t5, 3, o5);
run0(t3, 2, o5);
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(t1, 1, o7);
}
