// A factory that has seen only Array is given another constructor.
function f(Maker) {
  return new Maker();
}
function Other() {}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(Array);
}
%OptimizeFunctionOnNextCall(f);
print(Array.isArray(f(Other)));
