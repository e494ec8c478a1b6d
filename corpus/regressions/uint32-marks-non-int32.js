// The shift of a string is generic, and its result is tagged.
function f(x) {
  return (x >>> 0) ^ 1;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f("6");
}
%OptimizeFunctionOnNextCall(f);
print(f("6"));
