var trace = 0;
var results = [];
var t1 = new Int16Array([8, 7, 9, 5, 3061340789, -67132]);
function test0(a0, t0, a1, k0, k2, a2) {
  a0[1] = t0[1];
  var v0 = a0[1];
  a1[k0] = t0[k0 + 1];
  var v1 = a1[k0];
  var k1 = k2;
  a2[k0 * 2] = t1[0];
  var v2 = a2[k0 * 2];
  var v3 = t0[1];
  trace++ % 3 ? t1[1] = t0[a2[2]] : t1[0] += 1073741824;
  var v4 = t0[1];
  var v5 = 1 / (trace++ % 3 ? t1[2] : 4);
  var v6 = a1[1];
  a0[1] = 0.1;
  var v7 = a1[2];
  return [v0, v1 | 0, v2, v3 / 1, v4, v5, v6, v7];
}
var fuse = -1;
function record(result) {
  results.push(result);
  print(result);
}
function run0(t2, k3, k4) {
  var a3 = [3, -3].slice(0);
  var a4 = fuse >= 0 ? a3 : a3.slice(0, 8);
  record(test0(a3, t2, a4, k3, k4, a3));
}
var t3 = new Uint8Array([7, 2, 6, 5, 2526060385, 4294967295]);
var t4 = new Int16Array([4294967295, 4294967294, 4294967295, 4100824106, 1, 2147483648]);
var inputs0 = [t3, t3, t4];
var inputs1 = [2];
var inputs2 = [3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(5);
sweep0(140);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(0, 4, 6);
inputs2.push(4, 6, 3, 0);
sweep0(11);
fuse = 3;
sweep0(5);
fuse = 3;
sweep0(5);
