// An inherited field and an own one at the same offset branch on the map.
// expect hir/builder: 1 HasMap
// expect hir/builder: 2 LoadField
// expect events: 0 deopt
var heir = Object.create({x: 1}), owner = {x: 2};
function f(o) { return o.x; }
for (var round = 0; round < 3; round++) {
  f(heir);
  f(owner);
}
%OptimizeFunctionOnNextCall(f);
print(f(heir));
print(f(owner));
