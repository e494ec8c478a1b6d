// A loose and a strict test for null differ only in their payload.
function f(x) {
  return [x == null, x === null];
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(1);
}
%OptimizeFunctionOnNextCall(f);
print(f(undefined).join());
