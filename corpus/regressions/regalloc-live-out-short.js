// Every register is taken by a value that lives across a comparison.
function f(x, y) {
  var a = x | 0, b = y | 0;
  var p = a ^ 1, q = a ^ 2, r = a ^ 3, s = b ^ 4, t = b ^ 5, u = b ^ 6, v = p ^ s;
  var w = p ^ q ^ r ^ s ^ t ^ u ^ v;
  if (a < b) return p ^ q ^ r ^ s ^ t ^ u ^ v ^ w;
  return p & q & r & s & t & u & v & w;
}
%PrepareFunctionForOptimization(f);
f(9, 2);
f(1, 2);
%OptimizeFunctionOnNextCall(f);
print(f(9, 7), f(3, 9));
