// A large unsigned value is copied into an array of small integers.
function f(words, small) {
  small[0] = words[0];
}
var small = [0];
%PrepareFunctionForOptimization(f);
for (var i = 0; i < 3; i++) f(new Uint32Array([7]), small);
%OptimizeFunctionOnNextCall(f);
f(new Uint32Array([4000000000]), small);
print(small[0]);
