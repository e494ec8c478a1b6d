// A store to the out-of-line field of one shape keeps two loads apart.
// expect hir/gvn: 2 LoadPolymorphic
var a = {x: 1}, b = {};
b.p = b.q = b.r = b.s = b.t = b.u = 0;
b.x = 2;
function f(o, p) {
  var before = o.x;
  p.x = before + 1;
  return o.x;
}
for (var round = 0; round < 3; round++) {
  f(a, b);
  f(b, b);
}
%OptimizeFunctionOnNextCall(f);
print(f(a, b));
print(f(b, b));
