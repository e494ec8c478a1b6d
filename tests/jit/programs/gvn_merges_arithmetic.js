// A repeated product is computed once, whichever way round.
// expect hir/builder: 2 Mul
// expect hir/gvn: 1 Mul
function f(a, b) { return a * b + b * a; }
for (var round = 0; round < 3; round++) {
  f(3, 4);
}
%OptimizeFunctionOnNextCall(f);
print(f(3, 4));
