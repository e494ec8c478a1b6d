// A store through another name may hit the same object.
// expect hir/load-elimination: 1 LoadField
function f(o, p) {
  o.x = 1;
  p.x = 2;
  return o.x;
}
var o = {x: 0};
for (var round = 0; round < 3; round++) {
  f(o, o);
}
%OptimizeFunctionOnNextCall(f);
print(f(o, o));
