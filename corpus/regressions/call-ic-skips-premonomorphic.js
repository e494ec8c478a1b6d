// A call site forgets its first callee, so a second one does not make it megamorphic.
function call(f) {
  return f();
}
print(call(function () { return 1; }));
print(call(function () { return 2; }));
