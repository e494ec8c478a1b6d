// The power of -0 is +0, and its square root is -0.
function f(x) {
  return 1 / Math.pow(x, 0.5);
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(2.25);
}
%OptimizeFunctionOnNextCall(f);
print(f(-0));
