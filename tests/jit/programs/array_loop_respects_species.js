// expect hir: 0 ResumeIteration
class Derived extends Array {}
function f(array) { return array.map((x) => x + 1); }
for (let round = 0; round < 3; round++) f(Derived.of(1, 2)) instanceof Derived;
%OptimizeFunctionOnNextCall(f);
print(f(Derived.of(1, 2)) instanceof Derived);
