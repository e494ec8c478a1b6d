// An unsigned value reaches signed arithmetic through two phis.
function f(x, p, q) {
  var a = p ? x >>> 0 : 1;
  var b = q ? a : 2;
  return b + 1;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(1, true, true);
  f(1, false, false);
}
%OptimizeFunctionOnNextCall(f);
print(f(-2, true, true));
