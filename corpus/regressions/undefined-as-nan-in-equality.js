// A comparison of doubles meets undefined.
function f(x, y) {
  return x === y;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(0.5, 1.5);
}
%OptimizeFunctionOnNextCall(f);
print(f(undefined, undefined));
