// crankcase: gc-every=2
// New space fills up just as a large unsigned value is boxed.
function f(x) {
  return x >>> 0;
}
%PrepareFunctionForOptimization(f);
f(-1);
f(-2);
%OptimizeFunctionOnNextCall(f);
for (var i = 1; i < 6; i++) print(f(-i));
