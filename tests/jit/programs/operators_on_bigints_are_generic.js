// expect hir: 3 Generic
function f(x) { x++; return (-x) ** x; }
for (let round = 0; round < 3; round++) f(2n);
%OptimizeFunctionOnNextCall(f);
print(f(2n));
print(f(2));
