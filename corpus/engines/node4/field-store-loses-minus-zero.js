// Right: -0. Wrong: 0.
var a = {};
function f(b) {
  return a.y = b;
}
f(0);
f(0);
%OptimizeFunctionOnNextCall(f);
f(-0);
