// Right: NaN. Wrong: Infinity.
function f() {
  return "" / 0;
}
%OptimizeFunctionOnNextCall(f);
print(f());
