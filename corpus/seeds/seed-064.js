var results = [];
function test0(a0, k0) {
  --a0[k0 - 1];
  var v0 = a0[a0.length & 1];
  return v0;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(k1) {
  var a1 = [-1, 2, 5, 2, 3, 39].slice(0);
  record(test0(a1, k1));
}
var inputs0 = [3, 7, 2];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0(5);
run0(9);
run0(8);
inputs0.push(28, -1048576, 0, 4);
sweep0(10);
