// expect hir: 0 Generic
// expect hir: 1 MathCall
// expect hir: 1 = Math.trunc
function f(x, y) { x++; --y; return -x + ~y + x ** y + Math.trunc(x / 7) + Math.sign(y); }
for (let round = 0; round < 3; round++) f(2, 4);
%OptimizeFunctionOnNextCall(f);
print(f(2, 4));
print(f(-1, 1), f(2n ** 3n === 8n ? 0.5 : 0, undefined));
