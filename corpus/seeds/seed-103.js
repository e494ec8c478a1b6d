// crankcase: gc-every=53 keep-code
var results = [];
var trace = 0;
var state = function () {
  var g0 = 4;
  var g1 = -3;
  var s0 = "\u0000";
  function test0(Make0, a0, k0, f0, a1, Make1) {
    var h0 = new Make0(g0 & 3);
    results.push(h0[2]);
    results.push(h0);
    var v0 = g1 + g1 || a0[k0] ? 1 : 2;
    var v1 = ~k0 >>> 0;
    for (var i0 = -1; i0 <= 4; i0 += 2) {
      f0.bind(-3, (g0 >= 2 ? a0 : a1)[k0 * 2] >> 30)(v1);
    }
    for (var i1 = 4; i1 >= 0; i1--) {
      var h1 = new Make1(2);
      results.push(h1[2]);
      results.push(h1);
      g0 = +Number(v0);
    }
    var i2 = 3;
    while (i2-- > 0) {
      var v2 = (g1 + g1 || a0[k0]) >>> 0;
      f0(~a0[1], +(s0 + a0[a0.length]).charCodeAt(k0));
      results.push(v2);
    }
    for (var i3 = 0; i3 < 3; i3++) {
      var v3 = parseInt(v1, 10) ? 1 : 2;
      var v4 = (trace++ % 3 || i2 < 1 ? -1 : v1 >>> 0) >= Number(a0[i2]) >>> 0;
      results.push(v3);
      g1 = v4;
    }
    return -1073741825;
  }
  function record(result) {
    "use strict";
    results.push(result);
    print(result);
  }
  function run0(Make2, a2, k1, f1) {
    var a3 = [2, 12, 0, -2, 8, -1];
    try {
      record(test0(Make2, a2, k1, f1, a3, Make2));
    } catch (e) {
      record(e.name);
    }
  }
  function C1(v7, v8) {
    "use strict";
    this.x = 0;
  }
  function C0(v5, v6) {
    C1.apply(this, arguments);
  }
  var Make3 = C0;
  var inputs0 = [Make3];
  var a4 = [0, -1, -3, -3, 1, -3, 2];
  var inputs1 = [a4];
  var inputs2 = [2];
  var k2 = 3;
  function f3(v12, v13) {
    "use strict";
    return arguments[k2];
  }
  function f2(v9, v10) {
    "use strict";
    v10 -= v10;
    var v11 = f3.apply(this, arguments);
    return v10 ^ v11;
  }
  var inputs3 = [f2];
  function sweep0(count) {
    for (var i4 = 0; i4 < count; i4++) {
      run0(inputs0[i4 % inputs0.length], inputs1[i4 % inputs1.length], inputs2[i4 % inputs2.length], inputs3[i4 % inputs3.length]);
    }
  }
  function f4(v14) {
    var v15 = 0;
    for (var i5 = 0; i5 < arguments.length; i5++) {
      v15 += +arguments[i5];
    }
    results.push(v15);
    return v15;
  }
  function f5(v16, v17) {
    "use strict";
    var v18 = (parseFloat(a4[k2]) >>> 0) + -10;
    results.push(arguments);
    return v18 >> 0;
  }
  var h2 = function (v23) {
    "use strict";
    return function (v24, v25) {
      (trace++ % 3 ? a4 : a4).pop();
      return arguments[(v23 >>> 0) % 2];
    };
  };
  h2(3);
  var f8 = h2(2);
  function f7(v21, v22) {
    v21 = ~(v22 + s0);
    return f8.apply(this, arguments);
  }
  function f6(v19, v20) {
    return f7.apply(this, arguments);
  }
  var Make4 = Array;
  var Make5 = Array;
  var Make6 = Array;
  var Make7 = C1;
  var Make8 = C0;
  var a5 = [2.5, 3.25, 100.5, 0.5, -1.5, 3.25];
  %PrepareFunctionForOptimization(test0);
  sweep0(4);
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  inputs2.push(6, 2, 1, -33554432, 31);
  inputs3.push(f4);
  sweep0(14);
  try {
    a4[2] = -0;
  } catch (e) {
    record(e.name);
  }
  try {
    f4 = f5;
  } catch (e) {
    record(e.name);
  }
  sweep0(2);
  try {
    g0 = undefined;
  } catch (e) {
    record(e.name);
  }
  try {
    f2 = f6;
  } catch (e) {
    record(e.name);
  }
  try {
    Make3 = Make4;
  } catch (e) {
    record(e.name);
  }
  sweep0(2);
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  %PrepareFunctionForOptimization(run0);
  %OptimizeFunctionOnNextCall(run0);
  sweep0(14);
  run0(Make5, a4, 2, f2);
  run0(Make6, a4, 2, f2);
  run0(Make3, a4, 3, f2);
  run0(Make7, a4, 2, f2);
  run0(Make8, a4, 2, f2);
  run0(Make3, a5, 2, f2);
  return test0;
}();
