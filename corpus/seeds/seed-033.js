// crankcase: keep-code
var trace = 0;
var results = [];
var state = function () {
  var a0 = [-18, -2, 2, 3, 31, 2147483647.5];
  var k0 = 1;
  var buffer = new ArrayBuffer(48);
  var t1 = new Uint32Array(buffer, 8, 6);
  t1[4] = 4142839883;
  var proto0 = Object.create(null);
  proto0.x = 9;
  proto0.y = 4;
  delete proto0.y;
  var o1 = Object.create(proto0);
  var g0 = 4;
  var a1 = [1, -3, 13, 0, -1, 35];
  a1.x = 2;
  var k1 = 3;
  var grid = [[-17, 0, 4, 0, 3, 1, 0], [0.1, -0.5, 2.5, -2.75, -2.75, 2.5], [0.5, 32, 40, -1, -2147483648, 4]];
  function test0(b0, o0, t0, o2, a2) {
    "use strict";
    var f0 = function (v0, v1) {
      b0 & 2 && v1 & 1 ? a0[a0.length - 1] = 0 - (b0 & 4 ? v0 === 4 : ((trace++ % 3 ? 1 : o0.x >>> a0[k0 + 1]) + Math.fround(Math.exp(k0)) >>> 0) + 2) : o0.x = v1 >>> t0[Math.fround(Math.exp(k0)) & 7] === t1[k0 + 1] >>> 0 != -6;
      return o1.x;
    };
    var v2 = f0(b0 & 4 || b0 & 2 ? g0 : -2.5 | 0, b0 & 2 ? -0.5 >>> g0 : 6);
    var f1 = function (v3, v4) {
      v3 >>>= 30;
      return v3;
    };
    var v5 = f1(Math.fround(Math.cos(o0.y)), v2);
    a1[k0] = (b0 & 1 ? k0 : k0) >>> 0 != 2;
    var v6 = ((b0 & 2 ? -1 : trace++ % 3 ? (v5 != v2) >>> 0 : 7) === (g0 ? 28 : o2.y >>> 0)) + ~~v2 | 0;
    var v7 = Math.fround(Math.exp(o0.x)) * (a0[k0] >>> 0 != -3 && v5 << g0 | v5 >>> 32 - g0);
    var v8 = v5 != ((v7 | 65535) != g0 + a2[k1]) | 0;
    for (var i0 = 1; i0 <= 4; i0 += 2) {
      var v9 = ((8 || 2) | 2147483647) >>> Math.fround(Math.exp(v2)) === 10 | 0;
      grid[-3 != (v8 | 3) & 1][1] = v2 + (b0 & 1 ? g0 === 4 : Math.fround(Math.exp(v8))) >>> 0;
      g0 += v9;
    }
    for (var i1 = 0; i1 < 2; i1++) {
      a1[-v6 & 7] = v7 === v8;
      a1 = a0;
    }
    var v10 = v8 + (v8 | v7);
    return [v10, Math.fround(Math.exp(o2["y"]))];
  }
  function record(result) {
    "use strict";
    results.push(result);
    print(result);
  }
  function run0(b1, o3, t2, o4, a3) {
    try {
      record(test0(b1, o3, t2, o4, a3));
    } catch (e) {
      record(e.name);
    }
  }
  var inputs0 = [7, 0, 5, 2, 6, 1, 3];
  var noop0 = Math.round;
  var o5 = {x: 2, y: 3, pa: noop0};
  var inputs1 = [o5, o5, o1];
  var t3 = new Float64Array([-2147483649, NaN, 0.49999999999999994, -0, -1, Infinity]);
  var inputs2 = [t3];
  var o6 = {qa: 0, qb: 0, qc: 0, qd: 0};
  o6.x = 6;
  o6.y = 5;
  var inputs3 = [o1, o6];
  var inputs4 = [a0];
  function sweep0(count) {
    "use strict";
    for (var i2 = 0; i2 < count; i2++) {
      run0(inputs0[i2 % inputs0.length], inputs1[i2 % inputs1.length], inputs2[i2 % inputs2.length], inputs3[i2 % inputs3.length], inputs4[i2 % inputs4.length]);
    }
  }
  var o7 = [1, 2];
  o7.x = 3;
  o7.y = 7;
  var a4 = [0, -2, -2, 3, -2, 3];
  var t4 = new Uint32Array([7, 6, 5, 6, -1073741825, 4000000000]);
  %PrepareFunctionForOptimization(test0);
  sweep0(9);
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  inputs1.push(o5);
  sweep0(19);
  run0(7, o5, t3, o6, [4, 17, -2, -20, 1, 2]);
  run0(3, o5, t3, o1, a0);
  run0(0, o1, t3, o7, a0);
  run0(2, o1, t3, o1, a4);
  run0(5, o6, t3, o6, a0);
  run0(2, o5, t3, o7, a0);
  run0(5, o5, t4, o1, a0);
  return test0;
}();
