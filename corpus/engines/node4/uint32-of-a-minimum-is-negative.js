// Right: 4294967295. Wrong: -1.
function f(a) {
  print(Math.min(a >>> 0, -1) >>> 0);
}
f();
f();
%OptimizeFunctionOnNextCall(f);
f();
