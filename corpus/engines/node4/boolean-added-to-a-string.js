// Right: "false". Wrong: "0".
function f(a) {
  return a + false;
}
f();
%OptimizeFunctionOnNextCall(f);
print(f([]));
