// Right: 0. Wrong: 1.
function f(a) {
  (function () {
    a = 0;
  }());
  return arguments[0];
}
%OptimizeFunctionOnNextCall(f);
print(f(1));
