// crankcase: tier=optimized keep-code
var results = [];
var state = function () {
  var k0 = 3;
  var a0 = [20, null, -2, 3, undefined, undefined];
  function C0(v8, v9) {
    this.x = v8;
    this.y = -20;
    this.pa = 0.5;
    var v10 = a0[k0];
    a0[k0] = 0.1;
    var v11 = a0[k0];
    results.push(v10);
    v8 = v11;
  }
  var o2 = new C0(0.5, -3);
  function test0(t0, o0, o1, v3) {
    var f0 = function (v0, v1) {
      t0[k0] |= o0.y;
      return o0.y;
    };
    var v2 = f0(+(typeof o1.y).charCodeAt(0), Math.fround(Math.pow(v3, 1)));
    var v4 = !Math.fround(Math.pow(-0.5, v2));
    var v5 = Math.fround(Math.pow(2147483647, 3));
    o1.y -= v4;
    var v6 = Math.fround(Math.pow(2147483647, 3));
    var v7 = o1.y;
    o2.x = 4;
    var v12 = o1.y;
    return [v5, v6, v7, v12];
  }
  function record(result) {
    results.push(result);
    print(result);
  }
  function run0(t1, o3, o4, v13) {
    record(test0(t1, o3, o4, v13));
  }
  var t2 = new Int8Array([-2147483647, -1073741825, 1932285016, 3661476195, 4294967295, 4000000000]);
  var t3 = new Uint8Array([3, 5, 9, 2, 3312276156, 4294967295]);
  var t4 = new Int8Array([3, 7, 5, 3, 661053751, -2147483647]);
  var inputs0 = [t2, t3, t4];
  var o5 = {gone: 0};
  o5.x = -7;
  o5.y = 24;
  delete o5.gone;
  var inputs1 = [o5, o5];
  var o6 = {x: "1e3", y: -1};
  var inputs2 = [o5, o2, o6, o6, o6];
  var inputs3 = [-12, -2147483647];
  function sweep0(count) {
    for (var i0 = 0; i0 < count; i0++) {
      run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
    }
  }
  var t5 = new Int8Array(6);
  var o7 = {qa: 0, qb: 0, qc: 0, qd: 0};
  o7.x = 5;
  var o8 = Object.create(o5);
  o8.y = 9;
  var t6 = new Float64Array([NaN, NaN, NaN, 5e-324, -2.75, NaN]);
  var proto0 = Object.create(null);
  proto0.x = -3;
  proto0.y = 5;
  delete proto0.y;
  var o9 = Object.create(proto0);
  var o10 = new C0(3, -889691121);
  %PrepareFunctionForOptimization(test0);
  sweep0(7);
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  inputs0.push(t5);
  inputs2.push(o7);
  inputs3.push(-7, -1073741823, -1, -569728739);
  sweep0(15);
  delete o7.x;
  new C0(4, 7).y = 4294967294;
  sweep0(5);
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  sweep0(15);
  run0(t3, o5, o6, -2147483648);
  run0(t4, o5, o8, -12);
  run0(t3, o5, o6, -Infinity);
  run0(t2, o5, o6, -2147483647);
  run0(t4, o5, o6, 2147483647);
  run0(t6, o5, o6, -12);
  run0(t3, o5, o9, -12);
  run0(t3, o5, o10, -2147483647);
  run0(t3, o5, o6, undefined);
  run0(t2, o5, o5, undefined);
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  sweep0(15);
  run0(t3, o5, o10, -2147483647);
  return test0;
}();
