// A global that has had one value is a constant, until a call changes it.
// expect hir/builder: 0 LoadField
// expect events: 1 lazy deopt
var limit = 5;
function f(g) {
  g();
  return limit;
}
function keep() {}
function change() { limit = 6; }
keep();
change;
for (var round = 0; round < 3; round++) {
  f(keep);
  f(function() {});
}
%OptimizeFunctionOnNextCall(f);
print(f(keep));
print(f(function() {}));
print(f(change));
