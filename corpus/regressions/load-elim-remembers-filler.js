// A property is added through an alias, then read through the first name.
function f(c, other) {
  var fresh = {};
  var alias = c ? fresh : other;
  alias.x = "added";
  return fresh.x;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(true, {});
  f(true, {});
}
%OptimizeFunctionOnNextCall(f);
print(f(true, {}));
