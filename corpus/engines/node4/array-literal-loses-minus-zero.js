// Right: -0. Wrong: 0.
function f(a) {
  var b = 0;
  if (0 == a) b = -0;
  return [b].pop();
}
f();
%OptimizeFunctionOnNextCall(f);
print(f(0));
