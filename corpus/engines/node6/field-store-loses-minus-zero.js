// Right: -0. Wrong: 0.
function f() {}
function g(a) {
  for (var b = 0; b < 2; b++) f.x = a;
}
g(0);
%OptimizeFunctionOnNextCall(g);
g(-0);
