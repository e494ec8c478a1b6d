// crankcase: keep-code
// One compile fails on three inputs, and is replaced only on request.
// expect events: 3 eager deopt
function f(x) { return x + 1; }
f(1);
f(2);
%OptimizeFunctionOnNextCall(f);
print(f(3), f(0.5), f("a"), f(null));
%OptimizeFunctionOnNextCall(f);
print(f(0.5), f("a"));
