// An invariant polymorphic load leaves its loop.
// expect hir/builder: Phi; LoadPolymorphic
// expect hir/licm: LoadPolymorphic; Phi
// expect events: 0 deopt
var a = {x: 1, y: 2}, b = {y: 3, x: 4};
function f(o) {
  var sum = 0;
  for (var i = 0; i < 5; i++) sum += o.x;
  return sum;
}
for (var round = 0; round < 3; round++) {
  f(a);
  f(b);
}
%OptimizeFunctionOnNextCall(f);
print(f(a));
print(f(b));
