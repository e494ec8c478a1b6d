// expect hir: 0 = Call 
// expect hir: 4 ResumeIteration
function f(array) {
  let count = 0;
  array.forEach((x) => { count += x; });
  return array.map((x) => x * 2).filter((x) => x > 2).reduce((sum, x) => sum + x, count);
}
for (let round = 0; round < 3; round++) f([1, 2, 3]);
%OptimizeFunctionOnNextCall(f);
print(f([1, 2, 3]));
print(f([1, 2 ** 30 - 1, 3]));
