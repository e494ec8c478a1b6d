// -0 + 0 is 0.
function f(x) {
  return -x + 0;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(1.5);
}
%OptimizeFunctionOnNextCall(f);
print(1 / f(0));
