// A store of any object to a parameter keeps its barrier.
// expect hir: 1 StoreField
// expect hir: 0 +no-barrier
function f(o, x) { o.v = x; }
for (var round = 0; round < 3; round++) {
  f({v: null}, []);
}
%OptimizeFunctionOnNextCall(f);
print(f({v: null}, []));
