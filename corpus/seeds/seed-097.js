// crankcase: assertions keep-code
var results = [];
var state = function () {
  var a2 = [];
  var g0 = 0;
  var t0 = new Int32Array([2664625198, 4000000000, 3988279704, 2147483648, -12, 2]);
  var k2 = 2;
  function helper0(k1, v4, v5) {
    if (g0) {
      a2[k1] = t0[k1];
      var v2 = a2[k1];
      a2[k2] = a2[k1];
      var v3 = a2[k2];
      v4 += v2;
      v5 = v3;
    }
    return v4 - v5 - a2[k2];
  }
  %PrepareFunctionForOptimization(helper0);
  var a4 = [-3, 40, 4, 3, -2, -1];
  var g1 = 1;
  function helper1(a3) {
    "use strict";
    a2[k2] = g0;
    var v6 = a2[k2];
    if (0 >= a3[a3.length - 1]) {
      g0 = a4[k2];
    } else {
      g0 = helper0(1, g1, a4[k2]);
    }
    return v6;
  }
  %PrepareFunctionForOptimization(helper1);
  var proto0 = {x: 0.5};
  var o0 = Object.create(proto0);
  function test0(k0, k3, b0, a6) {
    var a0 = [-0, 0, 0, -0, 1.7976931348623157e+308, 4294967296];
    var a1 = [undefined, 1, 4, null, true, null];
    var v0 = 1 / !a2[k0];
    var v1 = helper0(k0, t0[k0], g0) * helper0((helper1(a4) >>> 0) % 3, a0[k0], a1[2]);
    var v7 = 1 / helper0(2, o0.x, a0[2]);
    for (var i1 = 0; i1 < 3; i1++) {
      var v11 = g1 & 1073741823;
      o0.x = 0.1;
      for (var i2 = 0; i2 < 2; i2++) {
        o0.x = -2.75;
        o0 = o0;
      }
      g0 = v11;
    }
    var a5 = a1;
    a0[2] = Math.max(helper0(2, k0, a5[k3 - 1] - a2[k2]), a5[k3]);
    var v8 = a5[(helper1(a4) >>> 0) % 2] | 0;
    var v9 = Math.min(helper1(b0 & 4 ? a2 : a2), a5[2 - (helper1(a4) >>> 0) % 2]);
    var v10 = 0 - a6[4];
    return v0 + v1 + v7 + a5[2] + v8 + v9 + v10 + g1;
  }
  function record(result) {
    results.push(result);
    print(result);
  }
  function run0(k4, k5, b1) {
    var a7 = [100.5, 2.5, 0.1, 0.1, -0.5, 0.1].slice(0);
    try {
      record(test0(k4, k5, b1, a7));
    } catch (e) {
      record(e.name);
    }
  }
  var inputs0 = [2, 0];
  var inputs1 = [2, 2];
  var inputs2 = [7, 0, 5, 2, 6, 1, 3];
  function sweep0(count) {
    for (var i0 = 0; i0 < count; i0++) {
      run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
    }
  }
  %PrepareFunctionForOptimization(test0);
  sweep0(9);
  try {
    a2.x = -1;
  } catch (e) {
    record(e.name);
  }
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  inputs0.push(0, -16777216, 2, 28, -2, 9, -2097152, 1);
  inputs1.push(3, 5, 3, 6);
  sweep0(21);
  run0(2, 2, 4);
  run0(2, 2, 3);
  run0(0, 2, 1);
  run0(-33554432, -33554432, 0);
  return test0;
}();
