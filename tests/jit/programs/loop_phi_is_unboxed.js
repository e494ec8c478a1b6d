// A loop computes on a parameter without boxing it.
// expect hir: 1 ToTagged
// expect hir: ToDouble; Phi; Add; ToTagged
// expect events: 0 deopt
function f(x) {
  for (var i = 0; i < 4; i++) x += 0.25;
  return x;
}
for (var round = 0; round < 3; round++) {
  f(0.5);
}
%OptimizeFunctionOnNextCall(f);
print(f(0.5));
%OptimizeFunctionOnNextCall(f);
