// An element changes in a loop under a branch, between two loads.
function f(a, n) {
  var first = a[0];
  if (n > 0) {
    for (var i = 0; i < n; i++) a[i] = first + 7;
  }
  return a[0];
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f([1, 2], 2);
  f([1, 2], 0);
}
%OptimizeFunctionOnNextCall(f);
print(f([1, 2], 2));
