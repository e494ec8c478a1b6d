// crankcase: gc-every=5
// The box of a large unsigned value is stored in an old array.
var old = ["a"];
gc();
function f(words) {
  old[0] = words[0];
}
var words = new Uint32Array([4000000000]);
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(words);
}
%OptimizeFunctionOnNextCall(f);
gc();
f(words);
for (var i = 0; i < 9; i++) [{}];
print(old[0]);
