// crankcase: keep-code
var results = [];
var trace = 0;
function test0(a0, b0, a1, C0, v0, a2) {
  b0 = Math.clz32(Math.imul(b0, -2147483647));
  for (var i2 = 0; i2 < 2; i2++) {
    b0 = b0;
    var v10 = Math.floor(v0);
    v0 = v10;
  }
  a0 = [1.5, 2.5, 0.5, 2.5, 1.5, 3.25];
  delete a0[((b0 & 1 ? a1[(a0[2] >>> 0) % 4] : new C0(v0, a2[v0 & 1]).y) >>> 0) % 3];
  return a0[1];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(a3, b1, C1, v1, a5) {
  var a4 = [-2, 1, 23, , 2, 1].slice(0);
  try {
    record(test0(a3, b1, a4, C1, v1, a5));
  } catch (e) {
    record(e.name);
  }
}
var a6 = [1, 36, 1, 3, -3, -3, 3];
var a7 = [null, 40, -13, true, undefined, -3];
var a8 = [28, -2, 1, -2, -1, 4, 2];
var inputs0 = [a6, a6, a7, a8];
var inputs1 = [7, 0, 5, 2, 6, 1, 3];
var k0 = 2;
function C2(v2, v3) {
  this.x = v2 & 1 ? v3 : a6.concat(v3).length;
  this.y = v2 & 1 ? a6[1] : v3;
  a6[k0] = a7[(a8[1] >>> 0) % 2];
}
var inputs2 = [C2];
var inputs3 = [2.5, 3.25];
var a9 = [0.5, 0.5, 0.1, -1.5, 2.5, -2.75];
var a10 = [-3, -2, -3, -1, 0, 3, 20];
var inputs4 = [a9, a10];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length]);
  }
}
var a11 = [3.25, -0.5, -2.75, -2.75, 100.5, 100.5];
var fuse = -1;
var hook0 = {toString: function () {
  if (fuse-- === 0) {
    a7[0] = -0;
  }
  return 274877903616;
}};
var a12 = [3, 1, hook0, 4, 4, ,];
var a13 = [true, true, 3, 28, 3, -1];
var noop0 = Math.floor;
function C3(v4, v5) {
  this.pa = noop0;
  this.x = 10;
  this.y = 4;
  var v6 = this.x;
  if (trace++ % 3) {
    for (var i1 = 0; i1 < 2; i1++) {
      this.x += v6;
    }
  }
  var v7 = this.x;
  v5 = v7;
}
function C4(v8, v9) {
  this.x = v9;
  this.pa = noop0;
  this.pb = noop0;
  delete a11[a7[a7[k0] & 7] & 7];
}
var a14 = [2199023255067, 0, -Infinity, 0, 1e+21, 4294967295];
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs2.push(C2);
inputs3.push(-0, -2147483649, NaN, -0.25, 0, 2147483647, 18014398509481392);
inputs4.push(a11);
sweep0(21);
try {
  a9[4] = 2.5;
} catch (e) {
  record(e.name);
}
try {
  a8[2] = hook0;
} catch (e) {
  record(e.name);
}
sweep0(4);
run0(a12, 1, C2, 3.25, a9);
run0(a8, 0, C2, 3.25, a13);
run0(a6, 3, C2, -0, a10);
run0(a7, 7, C2, 2.5, a9);
run0(a6, 0, C3, 3.25, a9);
run0(a7, 5, C4, 3.25, a9);
run0(a6, 7, C2, 3.25, a14);
run0(a8, 6, C2, 3.25, a10);
run0(a6, 7, C2, NaN, a10);
run0(a7, 7, C2, NaN, a10);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(21);
run0(a8, 6, C2, 3.25, a10);
