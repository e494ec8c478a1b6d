// A loop variable that starts as a parameter may be anything.
// expect hir/types: 1 CheckType
function f(s) {
  for (var i = 0; i < 3; i++) s += "x";
  return s;
}
for (var round = 0; round < 3; round++) {
  f("");
}
%OptimizeFunctionOnNextCall(f);
print(f(""));
