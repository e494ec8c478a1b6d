// Right: a TypeError. Wrong: no exception.
function f() {
  Math.imul(0, {toString: 0});
}
%OptimizeFunctionOnNextCall(f);
f();
