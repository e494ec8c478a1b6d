// A large unsigned value is live across a deopt.
function f(x, y) {
  var unsigned = x >>> 0;
  print(y);
  print(y - 1);
  return unsigned;
}
%PrepareFunctionForOptimization(f);
f(1, 1);
f(2, 2);
%OptimizeFunctionOnNextCall(f);
print(f(-1, "5"));
