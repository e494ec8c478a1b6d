// Right: 32. Wrong: NaN.
function f() {
  return Math.clz32(0 * undefined);
}
f();
%OptimizeFunctionOnNextCall(f);
print(f());
