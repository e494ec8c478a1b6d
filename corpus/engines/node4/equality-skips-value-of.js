// Right: 0. Wrong: undefined.
var a;
var b = {valueOf: function () {
  a = 0;
}};
function f(c, d) {
  return c == d;
}
f(b, b);
%OptimizeFunctionOnNextCall(f);
f(0, b);
