// An object that is returned is allocated inline.
// expect hir: 1 Allocate
// expect hir: 0 Generic
function f(x) { return {v: x}; }
for (var round = 0; round < 3; round++) {
  f(1).v;
}
%OptimizeFunctionOnNextCall(f);
print(f(1).v);
