// An invariant receiver has the property as a double in one shape and a Smi in another.
function f(o) {
  var sum = 0;
  for (var i = 0; i < 2; i++) sum += o.x;
  return sum;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f({x: 1.5});
  f({y: 0, x: 1});
}
%OptimizeFunctionOnNextCall(f);
print(f({x: 1.5}), f({y: 0, x: 1}));
