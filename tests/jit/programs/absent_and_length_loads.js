// An absent name is a constant, and a length one load.
// expect hir: 0 Generic
// expect events: 0 deopt
function f(o, a, s) { return o.missing === undefined ? a.length + s.length : 0; }
for (var round = 0; round < 3; round++) {
  f({x: 1}, [1, 2], "abc");
}
%OptimizeFunctionOnNextCall(f);
print(f({x: 1}, [1, 2], "abc"));
