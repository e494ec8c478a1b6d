var results = [];
var g0 = -7;
function test0(v1) {
  g0 = g0;
  var v0 = ~~Math.abs(v1);
  var v2 = Math.clz32(Math.abs(v1 + v1)) | 0;
  var v3 = Math.abs(v2) != v2;
  g0 >>= 31;
  var v4 = v3;
  --g0;
  return [v0, v3, v4];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v5) {
  record(test0(v5));
}
var inputs0 = [0, -1073741824];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0(1);
run0(undefined);
run0(-638744666);
run0(4294967296);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(4);
run0(4294967296);
g0 = -1;
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(4);
run0(4294967296);
