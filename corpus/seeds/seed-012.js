// crankcase: gc-every=5 keep-code
var results = [];
var state = function () {
  var t1 = new Int8Array([7, 9, 3, 4, -3, 4294967294]);
  var a0 = [undefined, undefined, undefined, undefined, -1, -2];
  var k0 = 3;
  function C0(v12, v13) {
    this.x = v13;
    var v14 = a0[k0];
    a0[k0 >> 1] = 3.25;
    var v15 = a0[k0];
    v12 = v14;
    v12 += v15;
  }
  function test0(v1, v2, v3, t0, t2) {
    var i0 = 0;
    do {
      var v0 = (Math.max(v1, v2) >>> (Math.imul(-2147483647, v3) >>> v1) > -4 ? t0 : t0)[2];
      for (var i1 = 0; i1 < (v3 & 3); i1++) {
        (Math.max(v1, v2) >>> (Math.imul(-2147483647, v3) >>> v1) > -4 ? t0 : t0)[2] = Math.max(Math.floor(-0), Math.max(v3, Math.max(v3, i1, v1)));
      }
      var v11 = 1 / -2147483647;
      v3 = new C0(Math.sqrt(v11), i0).x * new C0(a0[2], v11).y;
      var v4 = (Math.max(v1, v2) >>> (Math.imul(-2147483647, v3) >>> v1) > -4 ? t0 : t0)[2];
      v2 += v0;
      results.push(v4);
    } while (++i0 < 1);
    var v5 = Math.ceil(0);
    for (var i2 = 0; i2 < (v5 & 3); i2++) {
      t0[v3 & 3] *= Math.max(Infinity, -3) >>> i0;
      var v6 = Math.max(0 + (Math.min(i2, v5) >>> 0), Math.ceil(v3));
      v1 = v6;
    }
    for (var i3 = 0; i3 < t0.length; i3++) {
      var v7 = t0[1 + i3];
      results.push(v7);
    }
    for (var i4 = v5 & 3; i4 >= 0; i4--) {
      for (var i5 = 0; i5 < 3; i5++) {
        results.push(t1[Math.abs(0) >>> 0 & 7]);
        for (var i6 = 0; i6 < 2; i6++) {
          t1[(Math.abs(0) >>> 0 & 7) + 2] *= (v1 >>> 0) / 3;
        }
      }
    }
    for (var i7 = 0; i7 < t2.length; i7++) {
      t2[i7 + 2] = v3 & 1 ? -3 : v5 >>> 4294967295;
    }
    return [v1, v2];
  }
  function record(result) {
    results.push(result);
    print(result);
  }
  function run0(v8, v9, v10, t3, t4) {
    record(test0(v8, v9, v10, t3, t4));
  }
  var inputs0 = [9, 2];
  var inputs1 = [3.25, 2.5];
  var inputs2 = [1.5, 100.5];
  var t5 = new Uint8ClampedArray([4, 5, 9, 5, 4294967294, 2325314177]);
  var t6 = new Float32Array([0.5, 3.4028236e+38, 16777217, 254.5, -0, -9007199254740994]);
  var t7 = new Uint32Array([6, 3, 2, 8, 3526673127, 2786996181]);
  var inputs3 = [t5, t6, t7];
  var inputs4 = [t7];
  function sweep0(count) {
    for (var i8 = 0; i8 < count; i8++) {
      run0(inputs0[i8 % inputs0.length], inputs1[i8 % inputs1.length], inputs2[i8 % inputs2.length], inputs3[i8 % inputs3.length], inputs4[i8 % inputs4.length]);
    }
  }
  var t8 = new Float32Array([NaN, -0, 4294967295, 4294967295, 255.5, -1]);
  var t9 = new Uint32Array([9, 5, 8, 6, 2729756416, 3816344479]);
  var t10 = new Uint8ClampedArray([3, 5, 7, 7, 2264652664, 2147483648]);
  %PrepareFunctionForOptimization(test0);
  sweep0(5);
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  inputs0.push(-3, -5, 255, -0, 0);
  inputs1.push(4294967295, -0, 4294967297, -0, 2147483648, 1073741824, 4294967296);
  inputs2.push(-0, 4294967296, 255.5, -1, -0.5, Infinity);
  sweep0(19);
  run0(-9007199254740994, -9007199254740994, -9007199254740994, t6, t7);
  run0(2, 3.25, 100.5, t7, t7);
  run0(9, 3.25, 1.5, t1, t7);
  run0(9, 2.5, 100.5, t5, t7);
  run0(9, 2.5, 100.5, t8, t7);
  run0(2, 2.5, 1.5, t6, t9);
  run0(9, 2.5, 100.5, t6, t10);
  run0(undefined, undefined, undefined, t5, t7);
  run0(undefined, undefined, undefined, t7, t7);
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  sweep0(19);
  run0(9, 2.5, 100.5, t6, t10);
  return test0;
}();
