// crankcase: gc-every=2 keep-code
var results = [];
function test0(o0, v0, v1, o1, a0, o2) {
  o0.x = v0 > 1 ? o0.x >>> 0 >>> 0 : v1;
  (1 > v0 ? o0 : o1).x = v0;
  o0.z = 25;
  a0[v0 & 3] = o2.x << o0.y ^ o0.x;
  return v0;
}
var g0 = -2;
var fuse = -1;
var o5 = {x: 3.25, y: 3, z: 2};
var k0 = 3;
function record(result) {
  results.push(result);
  print(result);
}
function run0(v2, v3) {
  var o3 = {y: 0, z: g0};
  var o4 = fuse >= 0 ? o3 : o5;
  var a1 = [1, 0, 38, 3, 1, 1].slice(0);
  var o6 = {y: -3, z: v2 * a1[a1[4 - k0] & 7]};
  record(test0(o3, v2, v3, o4, a1, o6));
}
var inputs0 = [3.25, 1.5, 100.5, 100.5];
var inputs1 = [-2147483648, -33554432];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(6);
gc();
sweep0(140);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
gc();
sweep0(4);
gc();
sweep0(4);
gc();
sweep0(4);
gc();
sweep0(4);
gc();
sweep0(4);
gc();
sweep0(4);
fuse = 1;
sweep0(4);
g0 = 4;
sweep0(4);
gc();
sweep0(4);
gc();
sweep0(4);
gc();
sweep0(4);
