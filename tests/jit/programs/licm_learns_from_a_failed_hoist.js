// A hoisted check that fails stays in place in the next compilation.
// expect events: 1 eager deopt
// expect hir/licm: Phi; CheckMaps
function f(o, use) {
  var sum = 0;
  for (var i = 0; i < 3; i++) if (use) sum += o.x;
  return sum;
}
for (var round = 0; round < 3; round++) {
  f({x: 1}, true);
  f({x: 1}, false);
}
%OptimizeFunctionOnNextCall(f);
print(f({x: 1}, true));
print(f({x: 1}, false));
print(f(null, false));
%OptimizeFunctionOnNextCall(f);
print(f(null, false));
