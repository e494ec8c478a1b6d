// The loop rebinds the variable to an object of another shape.
function f(o, next) {
  var sum = o.x;
  for (var i = 0; i < 2; i++) {
    sum += o.x;
    o = next;
  }
  return sum;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f({x: 1}, {x: 2});
}
%OptimizeFunctionOnNextCall(f);
print(f({x: 1}, {y: 50, x: 2}));
