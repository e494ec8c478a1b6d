// A shift of a missing element.
function f(a, i) {
  return a[i] << 1;
}
var holey = [1, , 3];
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(holey, 0);
}
%OptimizeFunctionOnNextCall(f);
print(f(holey, 1));
