// The load is invariant, but may run only where its index is within bounds.
function f(a, k) {
  var sum = 0;
  for (var i = 0; i < 2; i++) sum += a[k] | 0;
  return sum;
}
var pair = [1, 2];
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(pair, 1);
  f(pair, 5);
}
%OptimizeFunctionOnNextCall(f);
print(f(pair, 100000000));
