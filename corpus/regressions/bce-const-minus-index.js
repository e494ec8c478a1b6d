// A read at x says nothing of one at 0 - x.
function f(a, x) {
  return [a[x], a[0 - x]];
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(new Int32Array(4), 0);
}
%OptimizeFunctionOnNextCall(f);
print(f(new Int32Array(4), 2));
