var trace = 0;
var results = [];
function C0(v10, v11) {
  this.y = 27;
}
var proto1 = new C0(5, 7);
var proto0 = Object.create(proto1);
proto0.x = 6;
var o0 = Object.create(proto0);
o0.x = 4;
function test0(a0, a1, k0, a2) {
  for (var i1 = 0; i1 < 3; i1++) {
    var v0 = a0[1];
  }
  a1[1] = 100.5;
  var v1 = a0[k0];
  var v2 = Math.fround(Math.pow(a1[0], 3));
  var v12 = Math.pow(v2, 3);
  v1 += +trace;
  trace = v12;
  var v3 = Math.fround(Math.pow(v2, 3)) * -1073741825;
  var v4 = Math.fround(Math.pow(Math.fround(Math.pow(a1[0], 3)), 1)) + 1073741824;
  var v9 = Math.fround(Math.pow(v0, -1) % 1);
  trace++ % 3 ? o0.extra = k0 : o0.link = o0;
  v3 = v9;
  var v5 = Math.fround(Math.pow(v0, -1) % 1);
  var v6 = Math.fround(Math.pow(Math.fround(Math.pow(Math.fround(Math.pow(v2, 3)), 0.5)), -1)) + v4;
  var v7 = a0[k0] * v5;
  var v8 = 1 / Math.fround(Math.pow(Math.fround(Math.pow(a2[k0 - 2], 0.5)), 3));
  return [v1, v3, v4, v6, v7, v8];
}
var fuse = -1;
function record(result) {
  results.push(result);
  print(result);
}
function run0(k1) {
  var a3 = [-1, -3, 19, 4, -1, 1].slice(0);
  var a4 = fuse >= 0 ? a3 : a3.slice(0, 8);
  record(test0(a3, a3, k1, a4));
}
var inputs0 = [false, 2];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(4);
fuse = 4294967296;
fuse = undefined;
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(6, 0);
sweep0(8);
inputs0.push(0, -134217728);
sweep0(12);
fuse = -0;
%DeoptimizeFunction(test0);
sweep0(12);
