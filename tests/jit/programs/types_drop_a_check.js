// A loop variable that is always a string needs no check.
// expect hir/builder: CheckType
// expect hir/types: 0 CheckType
function f() {
  var s = "";
  for (var i = 0; i < 3; i++) s += "x";
  return s;
}
for (var round = 0; round < 3; round++) {
  f();
}
%OptimizeFunctionOnNextCall(f);
print(f());
