// expect hir: 0 Unaligned
// expect hir: 1 = Call 
const view = new DataView(new ArrayBuffer(8));
function f() { return view.getBigInt64(0); }
for (let round = 0; round < 3; round++) f();
%OptimizeFunctionOnNextCall(f);
print(f());
