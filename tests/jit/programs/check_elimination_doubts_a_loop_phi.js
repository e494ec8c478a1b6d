// A variable that a loop rebinds is checked in the loop.
// expect hir/check-elimination: CheckMaps; Phi; CheckMaps
function f(o, next) {
  var sum = o.x;
  for (var i = 0; i < 2; i++) {
    sum += o.x;
    o = next;
  }
  return sum;
}
for (var round = 0; round < 3; round++) {
  f({x: 1}, {x: 2});
}
%OptimizeFunctionOnNextCall(f);
print(f({x: 1}, {x: 2}));
print(f({x: 1}, {y: 5, x: 2}));
