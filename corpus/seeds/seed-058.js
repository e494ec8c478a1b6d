// crankcase: gc-every=7 keep-code
var results = [];
var state = function () {
  var g0 = 38;
  var g1 = 3;
  var i4 = 0;
  function helper0(p0, p1) {
    return p0 / p1;
  }
  function test0(v0, v1) {
    for (var i0 = 0; i0 < 3; i0++) {
      if (i0 === 1) %OptimizeOsr();
      g0 = g0;
      v0 = -1.5;
    }
    g0 = !v1;
    g0 = g0 && (v1 && v0);
    var i1 = 0;
    do {
      var v2 = helper0(1, !!(g0 && (v1 && v0)));
      results.push(v2);
    } while (++i1 < 3);
    var v3 = g0;
    v3 = !(v3 + g1);
    g1 = g0;
    g1 = !i1;
    g1 = v1 && -1;
    v3 = v3 + v3 && g1;
    g1 = v3;
    for (var i2 = 0; i2 < 4; i2++) {
      for (var i3 = 0; i3 < 3; i3++) {
        for (i4 = 0; i4 < 3; i4++) {
          if (i4 === 1) %OptimizeOsr();
          var f0 = function (v4, v5) {
            v1 += !v3;
            return (4 && g0) + !v3;
          };
          var v6 = f0(g1 && !(v3 + g1) && (g1 & 1 ? v1 : v3), g1 && (g1 & 1 ? v1 : v3));
          results.push(v6);
        }
      }
    }
    return [v0, v1, v3];
  }
  function record(result) {
    results.push(result);
    print(result);
  }
  function run0(v7, v8) {
    record(test0(v7, v8));
  }
  var inputs0 = [2, 0, 0];
  var inputs1 = [4, -2147483647, 4];
  function sweep0(count) {
    for (var i5 = 0; i5 < count; i5++) {
      run0(inputs0[i5 % inputs0.length], inputs1[i5 % inputs1.length]);
    }
  }
  %PrepareFunctionForOptimization(test0);
  sweep0(5);
  g0 = -0;
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  inputs0.push(-1073741824, -64);
  inputs1.push(1073741824, -2147483648, 0, -2147483647);
  sweep0(9);
  g1 = 3888398046;
  g1 = -0;
  sweep0(5);
  return test0;
}();
