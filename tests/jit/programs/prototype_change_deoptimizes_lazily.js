// Code that relies on a prototype leaves when a call changes it.
// expect events: 1 lazy deopt
var parent = {name: "parent"}, p = Object.create(parent), armed = false;
function change() { if (armed) parent.x = 5; }
%NeverOptimizeFunction(change);
armed = true;
armed = false;
function f(o) {
  change();
  return o.x;
}
for (var round = 0; round < 3; round++) {
  f(p);
}
%OptimizeFunctionOnNextCall(f);
print(f(p));
armed = true;
print(f(p));
