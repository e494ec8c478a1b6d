// The operand is bounded only from above, and its double is too small for an int32.
function f(x) {
  if (x < 0) return x + x;
  return 0;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(-1);
  f(1);
}
%OptimizeFunctionOnNextCall(f);
print(f(-2000000000));
