// One arm is unsigned and the other is negative.
function f(x, flag) {
  return flag ? x >>> 0 : -1;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(1, true);
  f(1, false);
}
%OptimizeFunctionOnNextCall(f);
print(f(1, false));
