// Right: NaN. Wrong: 97.
function f() {
  return "a".charCodeAt(Infinity);
}
f();
f();
%OptimizeFunctionOnNextCall(f);
print(f());
