// Right: NaN. Wrong: 49.
function f() {
  return "1".charCodeAt(4294967296);
}
%OptimizeFunctionOnNextCall(f);
print(f());
