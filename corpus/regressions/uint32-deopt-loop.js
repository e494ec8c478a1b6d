// An unsigned value keeps having bit 31 set, though never where it is used as an int32.
function f(x, small) {
  var unsigned = x >>> 0;
  return small ? unsigned - 1 : 0;
}
%PrepareFunctionForOptimization(f);
f(1, true);
f(2, false);
for (var round = 0; round < 6; round++) {
  %OptimizeFunctionOnNextCall(f);
  print(f(-1, false));
}
