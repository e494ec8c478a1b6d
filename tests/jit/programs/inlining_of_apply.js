// Forwarded arguments are the original ones, and need no object.
// expect hir: 0 Call 
// expect hir: 0 Allocate
// expect events: 0 deopt
function target(a, b) { return a - b; }
function forward(a) {
  "use strict";
  a = 100;
  return target.apply(this, arguments) + a;
}
function f(x) { return forward(x, 2); }
for (var round = 0; round < 3; round++) {
  f(9);
}
%OptimizeFunctionOnNextCall(f);
print(f(9));
