// crankcase: gc-every=1
var results = [];
var o0 = {pa: 0, x: 2, y: 9};
var t1 = new Uint8ClampedArray([4251387769, -1, 2147483648, 2147483648, 2436003080, 2147483648]);
function test0(o1, t0, k0, k1) {
  var v0 = o0.y;
  o1.x = 2;
  var v1 = o0.y;
  t0 = v0 & 1 ? t1 : t1;
  t0[k0] /= Math.floor(t0[2]);
  var v2 = Math.ceil(t0[2]);
  var v3 = Math.clz32(t0[2]);
  var v4 = Math.floor(v0);
  var v5 = Math.sqrt(t1[2 - k1]);
  var v6 = Math.floor(Math.sqrt(t1[2]));
  return [t0[1], v0, v1, v2, v3, v4, v5, v6, t1[2 - k1]];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(t2, k2) {
  var o2 = {y: 2};
  record(test0(o2, t2, k2, k2));
}
var t3 = new Uint8ClampedArray(6);
var inputs0 = [t3];
var inputs1 = [2];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(4);
o0.extra = -11;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(2, 1, 4, 6);
sweep0(10);
o0.y = -2147483649;
o0.y = NaN;
record(o0.y);
sweep0(4);
inputs0.push(t1);
inputs1.push(-1, 27, 5, 7);
sweep0(15);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(15);
inputs1.push(-1073741824, 7);
sweep0(22);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(22);
