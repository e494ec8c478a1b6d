// A division evicts live values from eax and edx, and its divisor ends there.
function f(a, b, c, d, e, g) {
  var p = a + 1, q = b + 2, r = c + 3, s = d + 4, t = e + 5;
  var rest = p % (g + 6);
  return rest + p + q + r + s + t;
}
%PrepareFunctionForOptimization(f);
f(1, 2, 3, 4, 5, 6);
f(1, 2, 3, 4, 5, 6);
%OptimizeFunctionOnNextCall(f);
print(f(60, 5, 4, 3, 2, 1));
