// A strict constructor sets a field.
function Point(x) {
  "use strict";
  this.x = x;
}
function f(x) {
  return new Point(x).x;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(1);
}
%OptimizeFunctionOnNextCall(f);
print(f(1));
