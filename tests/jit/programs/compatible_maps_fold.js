// Four maps with the field in one place need one check and one load.
// expect hir/builder: 1 CheckMaps
// expect hir/builder: 1 LoadField
// expect hir/builder: 0 Branch
// expect events: 0 deopt
function f(o) { return o.x; }
for (var round = 0; round < 3; round++) {
  f({x: 1, a: 0});
  f({x: 2, b: 0});
  f({x: 3, c: 0});
  f({x: 4, d: 0});
}
%OptimizeFunctionOnNextCall(f);
print(f({x: 1, a: 0}));
print(f({x: 2, b: 0}));
print(f({x: 3, c: 0}));
print(f({x: 4, d: 0}));
