// A phi of a number and a string is tagged.
// expect hir: 1 ToTagged
// expect events: 0 deopt
function f(c, x) { return c ? x * 0.5 : "none"; }
for (var round = 0; round < 3; round++) {
  f(true, 3);
  f(false, 3);
}
%OptimizeFunctionOnNextCall(f);
print(f(true, 3));
print(f(false, 3));
