// Right: a TypeError. Wrong: no exception.
var a = {toString: 0};
function f(b, c) {
  return b == c;
}
f(a, a);
%OptimizeFunctionOnNextCall(f);
f(0, a);
