var results = [];
var a0 = [2147483647.5, 2147483647.5, 1e-7, -1, -0, NaN];
a0.x = 2;
function test0(k0) {
  a0[a0.length] = -0.5;
  a0[a0.length] = 3.25;
  a0[a0.length * 2] = -3;
  a0[a0.length] = -0.5;
  var v0 = a0[k0];
  a0[k0] = -1;
  a0[k0 * 2] = 0.5;
  return v0;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(k1) {
  record(test0(k1));
}
var inputs0 = [5];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(4);
sweep0(140);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0(4);
a0.length = 2;
a0[2] = -0;
a0.push(2147483648);
sweep0(4);
inputs0.push(9, 7);
sweep0(8);
a0 = [1, -3, -4, null, 4, true];
sweep0(4);
