// Right: -0. Wrong: 0.
function f(a, b) {
  return Math.floor(a / b);
}
f(0, 0);
f(0, 0);
%OptimizeFunctionOnNextCall(f);
print(f(-0, 1));
