var results = [];
var state = function () {
  var g0 = -2;
  function test0() {
    var v0 = -(-(13 % 34));
    var v1 = Math.floor(g0 / -3) | 0;
    var v2 = 1 / (Math.floor(g0 / -3) % 4);
    var v3 = v2 % v2 ? 1 : 2;
    var f0 = function (v4, v5) {
      v2 = (v3 / 1073741824 | 0) % v3;
      return v4;
    };
    var v6 = f0(g0, v2);
    var v7 = g0;
    v3 = v2;
    v2 = -2.75;
    var v8 = v2 % 641 | 0 ? 1 : 2;
    var v9 = (v2 % 641 | 0) + 0;
    return [v0, v1, v2, v3, 0 + v6, v7, v8, v9 - 0, v7];
  }
  function record(result) {
    results.push(result);
    print(result);
  }
  function run0() {
    record(test0());
  }
  function sweep0(count) {
    for (var i0 = 0; i0 < count; i0++) {
      run0();
    }
  }
  function retrain0() {
    %ClearFunctionFeedback(test0);
    %PrepareFunctionForOptimization(test0);
    sweep0(4);
    %OptimizeFunctionOnNextCall(test0);
  }
  %PrepareFunctionForOptimization(test0);
  sweep0(4);
  g0 = 0.1;
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0();
  retrain0();
  run0();
  retrain0();
  run0();
  retrain0();
  run0();
  retrain0();
  sweep0(4);
  g0 = -0;
  g0 = -665510214;
  sweep0(4);
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  sweep0(4);
  g0 = undefined;
  sweep0(4);
  return test0;
}();
