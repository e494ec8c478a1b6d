// Loads of two names from the same maps stay apart.
// expect hir/gvn: 2 LoadPolymorphic
var a = {x: 1, y: 2}, b = {y: 3, x: 4};
function f(o) { return o.x - o.y; }
for (var round = 0; round < 3; round++) {
  f(a);
  f(b);
}
%OptimizeFunctionOnNextCall(f);
print(f(a));
print(f(b));
