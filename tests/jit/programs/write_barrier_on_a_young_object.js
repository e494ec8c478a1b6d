// A store to the latest allocation needs no barrier.
// expect hir/builder: 1 +no-barrier
// expect hir: 2 +no-barrier
function f(x) { return {v: x}; }
for (var round = 0; round < 3; round++) {
  f("a").v;
}
%OptimizeFunctionOnNextCall(f);
print(f("a").v);
