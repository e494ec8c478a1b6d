// Right: 4294967295. Wrong: -1.
function f(a) {
  print(Math.max(a * 2 | 0, -1) >>> 0);
}
f();
%OptimizeFunctionOnNextCall(f);
f(-1);
