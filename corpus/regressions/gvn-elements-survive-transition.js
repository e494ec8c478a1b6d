// The transition to doubles replaces the store that the first access loaded.
function f(a) {
  var first = a[0];
  a[1] = 0.5;
  return first;
}
function integers() {
  return [1, 2].slice(0);
}
var last;
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(integers());
  f(integers());
}
%OptimizeFunctionOnNextCall(f);
f(last = integers());
print(last.join());
