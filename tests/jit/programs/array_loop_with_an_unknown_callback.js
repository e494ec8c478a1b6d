// expect hir: 0 ResumeIteration
// expect hir: 1 = Call 
function f(array, callback) { return array.reduce(callback); }
for (let round = 0; round < 3; round++) f([1, 2], (a, b) => a + b);
%OptimizeFunctionOnNextCall(f);
print(f([1, 2], (a, b) => a + b));
