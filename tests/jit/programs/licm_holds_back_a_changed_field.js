// A field that the loop stores is loaded in the loop.
// expect hir/licm: CheckMaps; Phi; LoadField
function f(o, p) {
  var sum = 0;
  for (var i = 0; i < 3; i++) {
    sum += o.x;
    p.x = i;
  }
  return sum;
}
var o = {x: 1};
for (var round = 0; round < 3; round++) {
  f(o, o);
}
%OptimizeFunctionOnNextCall(f);
print(f(o, o));
