// Closures share their code, so a second context deoptimizes once, and all slots are then loaded.
// expect events: 1 wrong-value
// expect hir: 2 LoadField.context
function create(x) {
  const base = x, step = x * 2;
  return () => base + step;
}
const f = create(1);
for (let round = 0; round < 3; round++) f();
%OptimizeFunctionOnNextCall(f);
print(f(), create(2)());
%OptimizeFunctionOnNextCall(f);
print(f(), create(3)());
