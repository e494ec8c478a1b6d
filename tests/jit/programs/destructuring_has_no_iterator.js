// expect hir: 0 Allocate
// expect hir: 0 = Call 
// expect hir: 0 Generic
// expect events: out-of-bounds
function f(array) {
  const [x, y = 5] = array;
  return x + y;
}
for (let round = 0; round < 3; round++) f([1, 2, 3]);
%OptimizeFunctionOnNextCall(f);
print(f([1, 2, 3]));
print(f([1]));
