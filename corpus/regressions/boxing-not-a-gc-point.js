// crankcase: gc-every=3
// Boxing may promote the new object before the box is stored in it.
var kept = [];
function f(x) {
  var o = {v: null};
  o.v = x * 0.5;
  return o;
}
f(1).v = "any";
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(1);
}
%OptimizeFunctionOnNextCall(f);
for (var i = 0; i < 12; i++) kept.push(f(2 * i + 1));
print(kept[0].v, kept[5].v);
