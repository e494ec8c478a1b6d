// The old value of an increment is a number.
function f(x) {
  return x++;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(0.5);
}
%OptimizeFunctionOnNextCall(f);
print(f(undefined));
