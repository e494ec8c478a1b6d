// Right: 1. Wrong: 2.
function f(a, b) {
  return b << a | b >>> 32 - a;
}
function g() {
  print(f(0.5, 1));
}
g();
%OptimizeFunctionOnNextCall(f);
g();
