// Right: 0. Wrong: 1.
function f() {
  return Math.round(0.49999999999999994);
}
f();
f();
%OptimizeFunctionOnNextCall(f);
print(f());
