// crankcase: assertions keep-code
var trace = 0;
var results = [];
var g0 = -3;
var a0 = [1.5, 2.5, 2.5, 0.1, -2.75, 3.25];
function test0(t0, k0, t1) {
  var v0 = t0[1];
  t0[1] += v0;
  var v1 = t0[1];
  var v2 = Math.max(Math.max(v1, t0[k0]), Math.max(v0, t0[k0]));
  var v6 = Math.max(v0, 3);
  v0 = v6 + -11 | 0;
  for (var i2 = 0; i2 < 3; i2++) {
    for (var i3 = 0; i3 < 4; i3++) {
      if (i3 === 0) %OptimizeOsr();
      v0 += +t1[i3];
      t1[i3] = +(g0 !== 4);
    }
    var v7 = 1 * 0 | 0;
    var v11 = ++v1;
    v1 >>>= -1;
    var v12 = Math.imul(v7 || g0, 4);
    var v13 = a0[a0[1] - 0] + i2;
    v1 += v12;
    results.push(v13);
    var v8 = ++v1;
    var v9 = --v1 & -(-3) | 0;
    var v10 = -(v7 + (--v1 & -1));
    v2 += v8;
    g0 += v9;
    v6 = v10;
  }
  t0[2] = Math.imul(1, Math.max(v0, 3));
  if (trace++ % 3) {
    var v3 = Math.clz32(v0) | 0;
  }
  var v4 = Math.imul(v1, 1);
  if (v3) {
    t1[1] += v3;
  }
  var v5 = Math.imul(v1, 1);
  return [t1[1], v2, v4, v5];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(t2, k1) {
  record(test0(t2, k1, t2));
}
var t3 = new Int16Array([9, 5, 9, 4, 4000000000, 2778881697]);
var t4 = new Int32Array([3619114598, 3403074021, 2147483648, 4294967294, 4294967295, 4294967294]);
var inputs0 = [t3, t4];
var inputs1 = [4];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
var t5 = new Float32Array([4294967295, 4503599627370497, -1, 72057594037929170, -0, Infinity]);
var t6 = new Int32Array([2, 2, 6, 4, 4000000000, 2147483648]);
var t7 = new Uint32Array([8, 4, 8, 5, 1, 4223475031]);
var t8 = new Float32Array([-Infinity, -10000000000000000000, Infinity, -Infinity, 2147483647.5, -0]);
%PrepareFunctionForOptimization(test0);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(6, 5, 0, 4);
sweep0(12);
t4[1] = -2.75;
t3[2] = -2.75;
t3 = t5;
sweep0(2);
run0(t4, 4);
run0(t4, 9);
run0(t6, 4);
run0(t3, 7);
run0(t7, 4);
run0(t3, 7);
run0(t8, 4);
run0(t4, -2);
run0(t3, -8388608);
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(t3, 5);
}
