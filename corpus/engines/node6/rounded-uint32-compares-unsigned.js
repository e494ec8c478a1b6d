// Right: false. Wrong: true.
function f(a, b) {
  return a > Math.round(a >>>= b);
}
f(0);
%OptimizeFunctionOnNextCall(f);
print(f(-1, 1));
