// `Math.pow(x, 0.5)` must round alike in the library and in optimized code, which takes the root.
function f(x) {
  return Math.pow(x, 0.5);
}
f(4);
%OptimizeFunctionOnNextCall(f);
print(f(0.9999999999999999), f(-0), f(-Infinity), f(-1));
