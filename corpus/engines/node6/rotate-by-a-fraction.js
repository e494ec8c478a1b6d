// Right: 1. Wrong: 2.
function f(a) {
  var b = 1;
  print(b << a | b >>> 32 - a);
}
f();
%OptimizeFunctionOnNextCall(f);
f(0.5);
