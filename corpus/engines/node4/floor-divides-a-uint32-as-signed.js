// Right: 0. Wrong: -1.
function f(a) {
  print(Math.floor(1 / (a >>> 0)));
}
f();
f();
%OptimizeFunctionOnNextCall(f);
f(-1);
