// expect hir: +catches; Threw; Branch
// expect events: 0 deopt
function g(x) { if (x > 1) throw x; }
%NeverOptimizeFunction(g);
function f(x) {
  try { g(x); } catch (e) { return e + 1; }
  return 0;
}
f(1); f(2); f(3);
%OptimizeFunctionOnNextCall(f);
print(f(1), f(4));
