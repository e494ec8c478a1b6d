// A field that a loop updates becomes a phi.
// expect hir: 0 Allocate
// expect hir: 0 StoreField
// expect events: 0 deopt
function f(n) {
  var counter = {sum: 0.5};
  for (var i = 0; i < n; i++) counter.sum += i;
  return counter.sum;
}
for (var round = 0; round < 3; round++) {
  f(4);
}
%OptimizeFunctionOnNextCall(f);
print(f(4));
