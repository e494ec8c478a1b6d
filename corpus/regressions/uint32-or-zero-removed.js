// OR with zero makes an unsigned value signed again.
function f(x) {
  return (x >>> 0) | 0;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(1);
}
%OptimizeFunctionOnNextCall(f);
print(f(-1));
