// A third shape has a counting getter, which is read twice.
var a = {x: 1, y: 2};
var b = {y: 3, x: 4};
var count = 0;
var c = {get x() { return ++count; }};
function f(o) {
  return o.x + o.x;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(a);
  f(b);
  f(c);
}
%OptimizeFunctionOnNextCall(f);
print(f(c), count);
