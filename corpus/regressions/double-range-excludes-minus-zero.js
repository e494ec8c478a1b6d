// The floor of -0 is -0.
function f(x) {
  return 1 / (Math.floor(x) * 1);
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(2.5);
}
%OptimizeFunctionOnNextCall(f);
print(f(-0));
