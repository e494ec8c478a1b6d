// Right: -0. Wrong: 0.
function f(a) {
  if (a > -1) print(a % 1);
}
f(0);
%OptimizeFunctionOnNextCall(f);
f(-0);
