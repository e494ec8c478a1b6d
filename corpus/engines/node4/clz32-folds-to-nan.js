// Right: 32. Wrong: NaN.
function f() {
  return Math.clz32(NaN);
}
f();
f();
%OptimizeFunctionOnNextCall(f);
print(f());
