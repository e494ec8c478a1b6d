// Right: undefined. Wrong: "".
function f() {
  return ""[0];
}
f();
%OptimizeFunctionOnNextCall(f);
print(f());
