// Right: "\(0)". Wrong: "".
function f() {
  return String.fromCharCode(0 * undefined);
}
f();
f();
%OptimizeFunctionOnNextCall(f);
print(f());
