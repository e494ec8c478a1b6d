// Right: "function String() { [native code] }true". Wrong: "function String() { [native code] }1".
function f(a) {
  return a + !0;
}
f();
%OptimizeFunctionOnNextCall(f);
print(f(String));
