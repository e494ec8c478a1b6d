// After a transition the map is known.
// expect hir/gvn: 2 CheckMaps
// expect hir/check-elimination: 1 CheckMaps
function f(o) {
  o.y = 1;
  o.z = 2;
  return o;
}
for (var round = 0; round < 3; round++) {
  f({x: 1}).z;
}
%OptimizeFunctionOnNextCall(f);
print(f({x: 1}).z);
