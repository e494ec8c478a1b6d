// The square is rounded to a double before it is truncated.
function f(x) {
  return (x * x) | 0;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(3);
}
%OptimizeFunctionOnNextCall(f);
print(f(1073741823));
