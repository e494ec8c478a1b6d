// A check on one path says nothing after the paths meet.
// expect hir: 2 is=value
function opaque() {}
%NeverOptimizeFunction(opaque);
function create(early) {
  const f = (c) => { if (c) opaque(x); return x; };
  if (early) try { f(false); } catch (e) { print(e.name); }
  let x = 1;
  x++;
  return f;
}
var f = create(false);
for (let round = 0; round < 3; round++) f(true) + f(false);
%OptimizeFunctionOnNextCall(f);
print(f(true) + f(false));
create(true);
