// Arrays of two shapes are appended to.
function f(a) {
  a[a.length] = 1;
  return a.length;
}
var plain = [1];
var named = [1];
named.name = "named";
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(plain);
  f(named);
}
%OptimizeFunctionOnNextCall(f);
print(f(plain), f(named));
