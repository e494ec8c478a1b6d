// A value past 2^31 goes through a phi and into a double with no deopt.
// expect events: 0 deopt
// expect events: 1 compile
function f(x, c) {
  var u = c ? x >>> 0 : 7;
  return (u ^ 1) + u / 3;
}
for (var round = 0; round < 3; round++) {
  f(5, true);
  f(5, false);
}
%OptimizeFunctionOnNextCall(f);
print(f(5, true));
print(f(5, false));
print(f(-1, true), f(-2147483648, true));
