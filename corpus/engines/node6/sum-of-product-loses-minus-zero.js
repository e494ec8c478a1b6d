// Right: -0. Wrong: 0.
function f(a) {
  return a * 2 + a;
}
f(0);
%OptimizeFunctionOnNextCall(f);
print(f(-0));
