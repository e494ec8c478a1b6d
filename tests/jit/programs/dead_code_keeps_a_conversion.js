// An unused product goes, but its operand could still call valueOf.
// expect hir: 0 Mul
// expect hir: 1 ToInt32
function f(x) { x * 2; }
for (var round = 0; round < 3; round++) {
  f(1);
}
%OptimizeFunctionOnNextCall(f);
print(f(1));
f({valueOf: function() { print("called"); }});
