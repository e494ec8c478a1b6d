// A load after a store to the same object is the stored value.
// expect hir/builder: 1 LoadField
// expect hir/load-elimination: 0 LoadField
function f(o, v) {
  o.x = v;
  return o.x;
}
for (var round = 0; round < 3; round++) {
  f({x: 1}, 2);
}
%OptimizeFunctionOnNextCall(f);
print(f({x: 1}, 2));
