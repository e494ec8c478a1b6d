// Right: -0. Wrong: 0.
function f(a) {
  return Math.floor(a / 2);
}
f(1);
%OptimizeFunctionOnNextCall(f);
print(f(-0));
