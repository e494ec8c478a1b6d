// expect hir: 0 Allocate
// expect hir: 0 = Call 
// expect hir: 0 Generic
// expect hir: 0 Box
function f(array) {
  let sum = 0;
  for (const x of array) sum += x;
  return sum;
}
for (let round = 0; round < 3; round++) f([1, 2, 3]);
%OptimizeFunctionOnNextCall(f);
print(f([1, 2, 3]));
print(f([1, 2 ** 30 - 1, 2 ** 30 - 1, 2 ** 30 - 1, 5]));
