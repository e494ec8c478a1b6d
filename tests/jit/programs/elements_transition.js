// A store site that has seen two kinds widens the narrower array.
// expect hir/builder: TransitionElements; CheckMaps; StoreElement
function ints() { return [1, 2].slice(0); }
function f(a) {
  a[0] = 0.5;
  return a[1];
}
for (var round = 0; round < 3; round++) {
  f(ints());
  f([1.5, 2.5]);
}
%OptimizeFunctionOnNextCall(f);
print(f(ints()));
print(f([1.5, 2.5]));
