// The truncated sum has no overflow check, and the other needs one.
function f(x, y) {
  var low = (x + y) | 0;
  return low + ":" + (x + y);
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(1, 2);
}
%OptimizeFunctionOnNextCall(f);
print(f(2000000000, 2000000000));
