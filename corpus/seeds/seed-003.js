// crankcase: tier=optimized assertions keep-code
var results = [];
var a2 = [4, -3, , 3, 36, -1, 2];
var k2 = 3;
function f1(v12, v13) {
  var v14 = a2[k2] % 10 | 0;
  return v14 + v14;
}
function test0(a0, v1, k0, a1, b0) {
  a0.length = 2;
  for (var i0 = 0; i0 < 4; i0++) {
    for (var i1 = 0; i1 < 2; i1++) {
      var v0 = a0[1];
      a0 = a0;
      v1 += v0;
    }
    a0[k0] = typeof a0[2] != "object";
  }
  for (var i9 = 0; i9 < 2; i9++) {
    b0 = Math.abs(Math.imul(v1, -2147483647));
    f1(3, 562949953419782);
  }
  var v2 = a0[k0];
  var v3 = a0[a0.length] >>> 0;
  var v4 = 0 >>> a0[a0.length];
  for (var i2 = 0; i2 < 3; i2++) {
    var v5 = a0[k0]++ !== v4;
    var v6 = 2 >>> 8 | 0;
    var f0 = function (v7, v8) {
      a1 = a1;
      return a1[a1.length];
    };
    var v9 = f0(v3, v6);
    results.push(v5);
    v4 = v9;
  }
  for (var i3 = 0; i3 < 1; i3++) {
    var v10 = (b0 & 2 ? v2 >>> 1 : +(b0 + v4)) / 1;
    results.push(v10);
  }
  for (var i4 = 0; i4 < a2.length && i4 < 5; i4++) {
    a2[1 + i4] = 0.1;
    for (var i5 = 0; i5 < 1; i5++) {
      v2 += a0[k0 - 1];
      if (b0 & 2) {
        for (var i6 = 0; i6 < 2; i6++) {
          a0[k0 - 1] ^= v4;
        }
      }
    }
  }
  return [results.push(a0), v1, results.push(a1), v2, v3, v4, a0[a0.length]];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(a3, v11, k1, b1) {
  record(test0(a3, v11, k1, a3, b1));
}
var a4 = [0, 5, 3, 24, -3, 39];
a4.push(12);
var a5 = [100.5, , , -0.5, -2.75, 0.1];
a5.push(5);
var inputs0 = [a4, a5];
var inputs1 = [2, 9, 7];
var inputs2 = [3, 3];
var inputs3 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i7 = 0; i7 < count; i7++) {
    run0(inputs0[i7 % inputs0.length], inputs1[i7 % inputs1.length], inputs2[i7 % inputs2.length], inputs3[i7 % inputs3.length]);
  }
}
var a6 = [null, 4, null, null, -3, -2];
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(a6);
inputs1.push(1, 26, 512, -1, 3758049977, -3);
inputs2.push(0, 1, -0, 6, 9);
sweep0(17);
Object.setPrototypeOf(a2, [-3, undefined, 2, 3, null, null]);
Object.setPrototypeOf(a6, [23, 4, -5, 38, -1, -3]);
sweep0(3);
a6[0] = -0;
a5.length = 0;
Object.setPrototypeOf(a5, [2, 2, 0, 2, -3, 4, 4]);
sweep0(3);
run0([-8, -10, 2, -1, 1, -2, 3], 7, 3, 5);
run0(a5, 2440822096, 3, 3);
run0(a4, 9, 3, 4);
run0(a5, 7, 3, 1);
run0([, 3, 1, , 0, -3, 18], 2, 3, 1);
run0(a4, undefined, 3, 7);
for (var i8 = 0; i8 < 4; i8++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(a5, 2, 3, 5);
}
run0(a5, undefined, 3, 0);
run0(a4, undefined, 3, 5);
