// crankcase: gc-every=7 assertions keep-code
var trace = 0;
var results = [];
var state = function () {
  function f0(v1, v2) {
    var v3 = ((trace++ % 3 ? 2 >>> 0 : v1 >>> v1) ^ ((2 >>> 0 | 0) >>> v2 ^ 0)) >>> 0 ? 1 : 2;
    var v4 = ((trace++ % 3 ? 2 >>> 0 : v1 >>> v1) ^ ((2 >>> 0 | 0) >>> v2 ^ 0)) >>> 0 ? 1 : 2;
    return v3 ^ v4 ^ (v4 >>> 0 ? 1 : 2);
  }
  var o0 = {qa: 0, qb: 0, qc: 0, qd: 0};
  o0.x = 1.5;
  var g0 = 4;
  var o1 = {x: 1};
  var a1 = [2, 23, 2];
  var grid = [[-2, -2, 38, 3, 3, 2], [0, 15, 2, 37, 2, 2]];
  var k1 = 2;
  function test0(v5, a0, k0, b1, v12) {
    var v0 = f0(o0.x & (v5 ? o0.x ? g0 >>> 0 : 26 >>> 0 : a0[k0] >>> 31) >>> 0, f0());
    a0[1 + k0] = 1;
    var v6 = a0[k0 >> 1];
    a0[4 - k0] = 1;
    for (var i0 = 0; i0 < 4; i0++) {
      var v7 = (f0(v0 >>> 0 | 0, f0(o1.x, v5)) > v6 >>> 0 ? -3 >>> 0 >>> 0 : 0 - (a1[3 - k0] >>> 0) >>> a1[3 - k0] + a1[3 - k0 - 1]) > k0 >>> 0 ? 1 : 2;
      var v8 = (!!o1.x ? v6 !== v6 ? (trace++ % 3 ? v7 >>> 0 : 8) + 13 >>> 0 : b1 & 2 ? (o1.x >>> grid[v5 & 1][i0 - 2] ^ (grid[v5 & 1][i0 - 2] >>> 0) + 4) >>> 0 : 7 : i0 >>> -3 + 2634039998 >>> 1) ? 1 : 2;
      var v9 = 1 / (a1[k1] + a0[a0.length] | 0 ? -2 : a0.length >>> 0);
      var v10 = (b1 & 2 ? v9 >>> 0 : 5) >>> 0 | 0;
      var v11 = g0;
      var v13 = v12;
      g0 = v8;
      v6 += v10;
      v6 = v11;
      v12 = v13;
    }
    return [v12, v6];
  }
  function record(result) {
    results.push(result);
    print(result);
  }
  function run0(v14, a2, k2, b2, v15) {
    record(test0(v14, a2, k2, b2, v15));
  }
  var inputs0 = [4294967295, -2147483647, 4294967295];
  var a3 = [3];
  var a4 = [];
  var inputs1 = [a3, a4];
  var inputs2 = [3];
  var inputs3 = [7, 0, 5, 2, 6, 1, 3];
  var inputs4 = [0, 1133524906, 2147483647, 27];
  function sweep0(count) {
    for (var i1 = 0; i1 < count; i1++) {
      run0(inputs0[i1 % inputs0.length], inputs1[i1 % inputs1.length], inputs2[i1 % inputs2.length], inputs3[i1 % inputs3.length], inputs4[i1 % inputs4.length]);
    }
  }
  var f1 = function (v16) {
    return function (v17, v18) {
      v16 += 3 + (v18 >>> v17) | 0;
      return v16;
    };
  }(2);
  function f2(v19, v20) {
    return v19 !== v19 ? v20 >>> 0 : a1[0];
  }
  var a5 = [3, null, true, 34, 28, 23];
  a5.push(1);
  var a6 = [-1.5, 0, -0.5, 0, -1e-320, NaN];
  %PrepareFunctionForOptimization(test0);
  sweep0(9);
  %ClearFunctionFeedback(test0);
  %PrepareFunctionForOptimization(test0);
  sweep0(6);
  %OptimizeFunctionOnNextCall(test0);
  inputs0.push(1146588756, 4294967294, 0, 2147483648, 1073741824, 9, -1602549443);
  inputs2.push(9, 1100, 1, 0, -3, -8388608, -3);
  inputs4.push(2147483647, -1073741825, 1046680583, -0, 943121067, 2147483647, -1189241343, 1073741824);
  sweep0(23);
  f0 = f1;
  f1 = f2;
  sweep0(4);
  record(o0.x);
  sweep0(4);
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  sweep0(23);
  run0(4294967295, a5, 3, 7, 27);
  run0(4294967295, a3, 0, 0, 1133524906);
  run0(-2147483647, a4, 3, 7, 1133524906);
  run0(-2147483647, a3, 3, 3, 2147483647);
  run0(4294967295, a6, 3, 5, 2147483647);
  run0(4294967295, [true, null, 1, null, -2, 0], 3, 5, 27);
  run0(undefined, a4, 3, 6, undefined);
  run0(-2147483648, a4, 3, 1, -2147483648);
  return test0;
}();
