// A discarded comparison invalidates its caller, which has an argument waiting.
var trap = {toString: function () {
  %DeoptimizeFunction(f);
  return "t";
}};
function pair(a, b) {
  return [a, b];
}
function f(o, a) {
  return pair(a + 1, (o == "t", 2));
}
%PrepareFunctionForOptimization(f);
for (var i = 0; i < 3; i++) f(trap, 1);
%OptimizeFunctionOnNextCall(f);
print(f(trap, 1));
