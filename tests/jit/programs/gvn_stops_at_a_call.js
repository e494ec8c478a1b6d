// A call may change any map.
// expect hir: 2 CheckMaps
function g() {}
%NeverOptimizeFunction(g);
function f(o) {
  var x = o.x;
  g();
  return x + o.x;
}
for (var round = 0; round < 3; round++) {
  f({x: 1});
}
%OptimizeFunctionOnNextCall(f);
print(f({x: 1}));
