// Right: true. Wrong: false.
function f(a) {
  print(Math.round(a >>> 0) >= -1);
}
f();
f();
%OptimizeFunctionOnNextCall(f);
f();
