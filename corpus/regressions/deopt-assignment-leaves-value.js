// A setter invalidates its caller, which has an argument waiting.
var target = {set x(value) {
  %DeoptimizeFunction(f);
}};
%NeverOptimizeFunction(Object.getOwnPropertyDescriptor(target, "x").set);
function pair(a, b) {
  return [a, b];
}
function f(o, a) {
  return pair(a + 1, (o.x = 5, 2));
}
%PrepareFunctionForOptimization(f);
for (var i = 0; i < 3; i++) f(target, 1);
%OptimizeFunctionOnNextCall(f);
print(f(target, 1));
