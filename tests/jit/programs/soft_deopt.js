// A path that never ran is left out until it is reached.
// expect hir: 1 Deoptimize
// expect events: 1 soft deopt
function f(c, o) { return c ? o.x : 0; }
for (var round = 0; round < 3; round++) {
  f(false);
}
%OptimizeFunctionOnNextCall(f);
print(f(false));
print(f(true, {x: 1}));
