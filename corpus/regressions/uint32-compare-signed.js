// An unsigned value of 2^31 or more is greater than zero.
function f(x) {
  return x >>> 0 > 0;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(1);
}
%OptimizeFunctionOnNextCall(f);
print(f(-1));
