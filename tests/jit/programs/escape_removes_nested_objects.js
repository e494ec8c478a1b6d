// Objects that never leave are not allocated, and a deopt builds them.
// expect hir/builder: Allocate; Allocate
// expect hir: 0 Allocate
// expect hir: CapturedObject
// expect events: 1 eager deopt
function f(x, y) {
  var inner = {v: x}, outer = {left: inner, right: inner, list: [x, 1.5]};
  inner.v = x + 1;
  var product = y * 2;
  return outer.left.v + outer.right.v + outer.list[1] + product;
}
for (var round = 0; round < 3; round++) {
  f(1, 2);
}
%OptimizeFunctionOnNextCall(f);
print(f(1, 2));
print(f(1, 2.5));
