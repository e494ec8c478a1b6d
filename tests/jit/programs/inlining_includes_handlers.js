// An inlined `throw` jumps to the handler of another inlined function, with no call.
// expect hir: 0 Call 
// expect hir: 0 Generic 
function guarded(g) {
  try { return g(); } catch (e) { return e; }
}
function thrower() { throw "caught"; }
function f() { return guarded(thrower); }
for (var round = 0; round < 3; round++) f();
%OptimizeFunctionOnNextCall(f);
print(f());
