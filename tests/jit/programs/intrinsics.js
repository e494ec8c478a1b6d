// Math, charCodeAt, push and pop become instructions.
// expect hir: 0 Call 
// expect hir: 0 Generic
// expect events: 0 deopt
function f(a, s, x) {
  a.push(Math.floor(x) + Math.abs(s.charCodeAt(1)));
  return Math.max(a.pop(), Math.sqrt(x), Math.imul(x, 3));
}
for (var round = 0; round < 3; round++) {
  f([1], "abc", 6.25);
}
%OptimizeFunctionOnNextCall(f);
print(f([1], "abc", 6.25));
