// Two properties are read from one polymorphic receiver.
var a = {x: 1, y: 2};
var b = {y: 3, x: 4};
function f(o) {
  return o.x - o.y;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(a);
  f(b);
}
%OptimizeFunctionOnNextCall(f);
print(f(a), f(b));
