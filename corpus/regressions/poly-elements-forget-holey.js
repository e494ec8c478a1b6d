// One site reads packed object arrays and holey integer arrays.
function f(a, i) {
  return a[i];
}
var holey = [1, , 3];
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(holey, 0);
  f(["a"], 0);
}
%OptimizeFunctionOnNextCall(f);
print(f(holey, 1) === undefined);
