// crankcase: keep-code
var results = [];
var state = function () {
  var g0 = 2;
  var g1 = 2;
  function helper0(o1) {
    var f3 = function (v9, v10) {
      g1 = +(v10 + o1.y);
      return v10 + o1.y;
    };
    var v11 = f3(g1, g0);
    return v11;
  }
  %PrepareFunctionForOptimization(helper0);
  var proto1 = {x: 4, y: 7};
  var proto0 = {x: 3, y: 3};
  proto0.__proto__ = proto1;
  var o2 = Object.create(proto0);
  o2.x = 9;
  o2.y = 5;
  function helper1(v12, s2) {
    g0 = -helper0(o2);
    return v12 + (g1 < g1 ? s2 : s2).charCodeAt(g1 & 7);
  }
  %PrepareFunctionForOptimization(helper1);
  function helper2() {
    return g0 * g0;
  }
  %PrepareFunctionForOptimization(helper2);
  function test0(o0, s0, s1, k0, v13, s3) {
    var f0 = function (v0, v1) {
      o0.x = -g0 | 0;
      return v0;
    };
    var v2 = f0(g1, g0);
    var f1 = function (v3, v4) {
      o0.x = g0;
      return 64 * 64;
    };
    var v5 = f1(+v2, 39);
    var f2 = function (v6, v7) {
      s0 = (g0 ? s1.charAt(k0 + 1) : typeof 20).slice(0, 20);
      return -2;
    };
    var v8 = f2(g0, +helper0(o0));
    g1 = String.fromCharCode(v13) < String.fromCharCode(o2.y);
    var f4 = function (v14, v15) {
      v2 = 2 + o2.x !== s3 >= (v14 != 0 - -3 ? s0 : s0);
      return v15;
    };
    var v16 = f4(+v2, +v8);
    var v17 = helper1(g1, s3) + helper1(v13, s3);
    var f5 = function (v18, v19) {
      o0.y *= o2.x;
      return o2.x;
    };
    var v20 = f5(o0.x, o0.y);
    return [s0, v2, v5, v16, v17, v20, -3 + v13];
  }
  function record(result) {
    results.push(result);
    print(result);
  }
  function run0(o3, s4, k1, v21) {
    record(test0(o3, s4, s4, k1, v21, s4));
  }
  var noop0 = Math.abs;
  var o4 = {x: 8, pa: 0, pb: noop0, pc: 0, pd: 0, pe: 0, pf: noop0};
  var o5 = Object.create(o4);
  o5.y = 8;
  var inputs0 = [o4, o5];
  var inputs1 = ["-1"];
  var inputs2 = [3, 3];
  var inputs3 = [3, 0];
  function sweep0(count) {
    for (var i0 = 0; i0 < count; i0++) {
      run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
    }
  }
  for (var i1 = 0; i1 < 3; i1++) {
    record(helper0(o4));
  }
  %PrepareFunctionForOptimization(test0);
  sweep0(4);
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  inputs1.push("\ud83d\ude00");
  inputs2.push(-3, 9, -16777216, 3);
  inputs3.push(1073741824, 51931, -1, -3, 2147483647);
  sweep0(14);
  g1 = -2.75;
  o5.y = -2147483647;
  g0 = -2147483648;
  sweep0(2);
  run0(o5, "-1", 3, 0.1);
  run0(o5, "-1", 3, 2147483647);
  run0(o4, new String("2"), 3, 3);
  run0(o4, "-1", -0, 3);
  run0(o4, "-1", 3, undefined);
  run0(o5, "-1", 3, Infinity);
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  sweep0(14);
  run0(o4, "-1", -0, 3);
  return test0;
}();
