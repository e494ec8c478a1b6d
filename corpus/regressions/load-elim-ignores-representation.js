// The length of a fresh array is held as a Smi and loaded as an integer.
var kept;
function f(x) {
  var a = [x, x, x];
  var sum = a.length + x;
  kept = a;
  return sum;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(1);
}
%OptimizeFunctionOnNextCall(f);
print(f(1));
