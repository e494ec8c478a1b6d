// Right: 0. Wrong: -0.
function f(a) {
  return a - (1 ? a : 0);
}
f(0);
%OptimizeFunctionOnNextCall(f);
print(f(-0));
