// Both parameters are one array, whose kind changes between two loads.
function f(a, b) {
  var first = a[0];
  b[1] = 0.5;
  return first + a[1];
}
function integers() {
  return [1, 2].slice(0);
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(integers(), integers());
}
%OptimizeFunctionOnNextCall(f);
var both = integers();
print(f(both, both));
