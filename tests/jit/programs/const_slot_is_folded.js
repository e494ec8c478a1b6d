// An initialized `const` is a constant, at the top level and in the context of the only closure.
// expect hir: 0 LoadField.context
// expect hir: Return #42
const SCALE = 6;
const f = (() => { const base = Number("7"); return () => base * SCALE; })();
for (let round = 0; round < 3; round++) f();
%OptimizeFunctionOnNextCall(f);
print(f());
