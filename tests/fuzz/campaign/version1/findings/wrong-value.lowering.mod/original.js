// The truncated remainder of a negative number by a power of two.
function f(x) {
  return x % 2 | 0;
}
%PrepareFunctionForOptimization(f);
f(3);
f(5);
%OptimizeFunctionOnNextCall(f);
print(f(-1));
