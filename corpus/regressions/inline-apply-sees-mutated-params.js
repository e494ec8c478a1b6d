// A strict function overwrites its parameter, then forwards its arguments.
function target(a) {
  return a;
}
function forward(a) {
  "use strict";
  a = 100;
  return target.apply(this, arguments) + a;
}
function f(x) {
  return forward(x);
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(1);
}
%OptimizeFunctionOnNextCall(f);
print(f(1));
