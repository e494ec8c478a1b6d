// Right: 0, 0, 0. Wrong: 0, 0, NaN.
function f() {
  return Math.imul(Infinity, 0);
}
function g(count) {
  for (var i = 0; i < count; i++) print(f());
}
g(2);
%OptimizeFunctionOnNextCall(f);
g(1);
