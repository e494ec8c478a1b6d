// Right: 2147483648. Wrong: -2147483648.
function f(a) {
  print(-(a + 2147483647 | 0));
}
f(0);
%OptimizeFunctionOnNextCall(f);
f(1);
