// expect hir/gvn: 2 is=value
// expect hir: 1 is=value
function opaque() {}
%NeverOptimizeFunction(opaque);
function create() {
  const f = () => { const first = x; opaque(); return [first, x]; };
  let x = 1;
  x++;
  return f;
}
var f = create();
for (let round = 0; round < 3; round++) f().length;
%OptimizeFunctionOnNextCall(f);
print(f().length);
