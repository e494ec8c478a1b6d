// One shape keeps the field out of line, where it is written between two reads.
var a = {x: 1};
var b = {};
b.p = b.q = b.r = b.s = b.t = b.u = 0;
b.x = 2;
function f(o, p) {
  var before = o.x;
  p.x = before + 1;
  return o.x;
}
function g(o, p) {
  var before = o.x;
  p.x = before + 1;
  return o.x;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(a, b);
  f(b, b);
  g(a, a);
  g(b, a);
}
%OptimizeFunctionOnNextCall(f);
%OptimizeFunctionOnNextCall(g);
print(f(b, b), g(a, a));
