// After an unusual argument the library is called.
// expect events: 1 eager deopt
// expect hir: 1 Call 
function f(x) { return Math.sqrt(x); }
for (var round = 0; round < 3; round++) {
  f(4);
}
%OptimizeFunctionOnNextCall(f);
print(f(4));
print(f("9"));
%OptimizeFunctionOnNextCall(f);
print(f("16"));
