// Own fields at different offsets are one instruction, and two of them merge.
// expect hir/builder: 2 LoadPolymorphic
// expect hir/gvn: 1 LoadPolymorphic
// expect events: 0 deopt
var a = {x: 1, y: 2}, b = {y: 3, x: 4};
function f(o) { return o.x + o.x; }
for (var round = 0; round < 3; round++) {
  f(a);
  f(b);
}
%OptimizeFunctionOnNextCall(f);
print(f(a));
print(f(b));
