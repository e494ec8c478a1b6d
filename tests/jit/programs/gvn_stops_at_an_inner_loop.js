// An element that a loop under a branch stores is loaded again.
// expect hir: 2 LoadElement
function f(a, n) {
  var first = a[0];
  if (n > 0) for (var i = 0; i < n; i++) a[i] = i + 7;
  return first + a[0];
}
for (var round = 0; round < 3; round++) {
  f([1, 2], 2);
  f([1, 2], 0);
}
%OptimizeFunctionOnNextCall(f);
print(f([1, 2], 2));
print(f([1, 2], 0));
