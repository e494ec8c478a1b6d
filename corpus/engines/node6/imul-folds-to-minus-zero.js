// Right: 0. Wrong: -0.
function f() {
  return Math.imul(0, -0);
}
%OptimizeFunctionOnNextCall(f);
print(f());
