// Right: NaN. Wrong: Infinity.
function f() {
  return undefined / 0;
}
f();
%OptimizeFunctionOnNextCall(f);
print(f());
