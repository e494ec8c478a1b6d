// The loop adds properties, so the map check stays in it.
function f(o, n) {
  var sum = 0;
  for (var i = 0; i < n; i++) {
    sum += o.x;
    kept = {y: "added"};
  }
  return sum;
}
var kept;
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f({y: 0, x: 1}, 2);
}
%OptimizeFunctionOnNextCall(f);
print(f({y: 0, x: 1}, 2), f(7, 0));
