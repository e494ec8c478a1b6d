// A `const` that is not yet initialized is loaded and checked.
// expect hir: LoadField.context; CheckType
// expect events: wrong-type
function f() { try { return late; } catch (e) { return e.name; } }
for (let round = 0; round < 3; round++) f();
%OptimizeFunctionOnNextCall(f);
print(f());
const late = 5;
print(f());
