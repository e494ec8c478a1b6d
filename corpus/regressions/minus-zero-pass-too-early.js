// The minimum passes -0 on to a division.
function f(x, y) {
  return 1 / Math.min(x | 0, y * 1);
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(2, 3);
}
%OptimizeFunctionOnNextCall(f);
print(f(2, -0));
