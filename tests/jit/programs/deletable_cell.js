// Only a global that can be deleted needs the hole check.
// expect hir/builder: 2 LoadField
// expect hir/builder: 1 CheckType
// expect events: 1 (hole)
var declared = 1;
implicit = 1;
declared = implicit = 2;
function f() { return declared + implicit; }
for (var round = 0; round < 3; round++) {
  f();
}
%OptimizeFunctionOnNextCall(f);
print(f());
delete implicit;
try { f(); } catch (e) { print(e.name); }
