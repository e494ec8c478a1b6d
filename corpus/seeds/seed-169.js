// crankcase: gc-every=1 assertions keep-code
var results = [];
var trace = 0;
var t0 = new Uint16Array([4294967295, 2147483648, -2147483648, 2538617587, 1, 2452022186]);
var k0 = 2;
var buffer = new ArrayBuffer(48);
var t1 = new Int8Array(buffer, 16, 6);
t1[3] = -2147483648;
var s0 = "ab";
var g0 = -2;
function test0(v0, v4, b0, v6) {
  if (1073741823.5 != v0) {
    t0[k0] = t0[k0];
  } else {
    var v1 = s0 | 0;
    var v2 = String.fromCharCode(t0[2]) | 0;
    var v3 = t1[t0[v2 & 1]];
    results.push(v1);
    v4 = v3;
  }
  var v5 = t0["ab"] | 0;
  if (b0 & 4) {
    g0 = g0;
  } else {
    g0 = t1[k0];
  }
  t1[k0] = undefined;
  t1[k0] = v0 + 1.5;
  if (trace++ % 3) {
    if (g0 & 1) {
      g0 = t1[0];
    } else {
      g0 = t0[1];
    }
  } else {
    t0[(v6 >>> 0) % 4] = undefined;
    t0[(v6 >>> 0) % 4] = v0 + -2.75;
    var v7 = s0 + s0;
    results.push(v7);
  }
  var v8 = v5 * 8;
  var v9 = (v6 > (NaN === v0)) / 1;
  var v10 = t1[0];
  return [v4 | 0, v8, v9, v10];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v11, v12, b1, v13) {
  record(test0(v11, v12, b1, v13));
}
var inputs0 = [28, 3, -1, 22];
var inputs1 = [32, -3, 3, 2];
var inputs2 = [7, 0, 5, 2, 6, 1, 3];
var inputs3 = [-2.75, 100.5, 0.1, 3.25, -0.5];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(1, -0, -1, -4, 32, -1073741824);
inputs1.push(0, 1, -1073741825, -0, 38, 4030955127);
inputs3.push(-1843403020, -1073741823, 4294967295, -0.5);
sweep0(17);
s0 = "0";
sweep0(5);
run0(-1, -3, 6, "1.5");
run0(undefined, undefined, 2, undefined);
run0(-0, -0, 5, -0);
run0(28, -0, 2, -0.5);
run0(22, -0, 7, -0.5);
run0(3, -4, 6, 3.25);
run0(28, 32, 1, 0.1);
run0(-1, -3, 3, 3.25);
run0(-1, -3, 2, "0x10");
run0(22, 2, 7, undefined);
run0(Infinity, Infinity, 6, Infinity);
run0(NaN, NaN, 1, NaN);
