// Right: -0. Wrong: 0.
function f(a) {
  if (a >= 0) print(a % 1);
}
f(0);
%OptimizeFunctionOnNextCall(f);
f(-0);
