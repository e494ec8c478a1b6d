// A load that may fall back to a getter is neither merged nor hoisted.
// expect hir/gvn: 2 LoadPolymorphic
// expect hir/licm: Phi; LoadPolymorphic; LoadPolymorphic
var a = {x: 1, y: 2}, b = {y: 3, x: 4};
var count = 0, c = {get x() { return ++count; }};
function f(o) {
  var sum = 0;
  for (var i = 0; i < 2; i++) sum += o.x * o.x;
  return sum;
}
for (var round = 0; round < 3; round++) {
  f(a);
  f(b);
  f(c);
}
%OptimizeFunctionOnNextCall(f);
print(f(a));
print(f(b));
print(f(c));
