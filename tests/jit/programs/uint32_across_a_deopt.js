// A deopt rebuilds an unsigned value as one.
// expect events: 1 eager deopt of #0 (wrong-map)
var box = {v: 0};
function f(x, o) {
  var u = x >>> 0;
  box.v = 1;
  return o.x ? u : 0;
}
for (var round = 0; round < 3; round++) {
  f(5, {x: 1});
}
%OptimizeFunctionOnNextCall(f);
print(f(5, {x: 1}));
print(f(-1, {y: 1, x: 1}));
