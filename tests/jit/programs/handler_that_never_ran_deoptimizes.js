// The object that only the handler passes on stays removed, and the deopt materializes it.
// expect hir: 1 +deopt-on-throw
// expect hir: 0 Threw
// expect hir: 0 Allocate
// expect events: exception
function g(x) { if (x > 3) throw x; }
%NeverOptimizeFunction(g);
function f(x) {
  var point = {x: x};
  try { g(x); } catch (e) { return [point]; }
  return point.x;
}
f(1); f(2); f(3);
%OptimizeFunctionOnNextCall(f);
print(f(1), f(4)[0].x);
