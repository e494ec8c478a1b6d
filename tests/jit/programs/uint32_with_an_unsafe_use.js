// A merge with a negative number needs the check, which fails only once.
// expect events: 1 eager deopt of #0 (uint32-overflow)
// expect events: 1 deopt
function f(x, c) { return c ? x >>> 0 : -1; }
for (var round = 0; round < 3; round++) {
  f(5, true);
  f(5, false);
}
%OptimizeFunctionOnNextCall(f);
print(f(5, true));
print(f(5, false));
print(f(-1, true));
%OptimizeFunctionOnNextCall(f);
print(f(-1, true));
