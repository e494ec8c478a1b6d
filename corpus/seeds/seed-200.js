var trace = 0;
var results = [];
function test0(o0, a0, v1, v2, a1, k0) {
  var v0 = o0.x ^ a0[1];
  (v1 >= v2 ? a0 : a1)[k0] = (o0.x + o0.x >>> 1) - 0;
  (trace++ % 3 ? o0 : v1 ? o0 : o0).x = a0[k0];
  var o1 = o0;
  return [v0, o1.x, o1.x];
}
var proto1 = {x: -0.5};
var proto0 = {x: 100.5};
proto0.__proto__ = proto1;
function record(result) {
  results.push(result);
  print(result);
}
function run0(a2, v3, v4, k1) {
  var o2 = Object.create(proto0);
  var a3 = [-3, 4, 3, 4, -1, -2].slice(0);
  record(test0(o2, a2, v3, v4, a3, k1));
}
var a4 = [Infinity, 2147483648, -2147483649, 2147483647.5, -0, 4294967295];
var a5 = [-0, NaN, 254.5, 0, 0, -0];
var a6 = [-0, Infinity, 0, -0, 254.5, 4294967296];
var inputs0 = [a4, a5, a6, a4];
var inputs1 = [2.5, 1.5];
var inputs2 = [4000000000, 2147483648, 4294967294, 2];
var inputs3 = [3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
function retrain0() {
  %ClearFunctionFeedback(test0);
  %PrepareFunctionForOptimization(test0);
  sweep0(6);
  %OptimizeFunctionOnNextCall(test0);
}
var noop0 = Math.fround;
%PrepareFunctionForOptimization(test0);
sweep0(6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0(a5, 2.5, -0, 3);
retrain0();
run0(a4, -1073741824, -1073741824, 3);
retrain0();
run0(a4, 2.5, 2147483648, 4);
retrain0();
sweep0(6);
Object.setPrototypeOf(proto0, {pa: noop0, x: -1.5});
sweep0(6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(6);
a5[2] = undefined;
proto1.x = 4;
a6[5] = -0;
sweep0(6);
a4[1] = false;
sweep0(6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(6);
