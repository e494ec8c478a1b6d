// expect hir: 0 = Call 
// expect hir: StoreUnaligned.float64; LoadUnaligned.int32
// expect events: out-of-bounds
const view = new DataView(new ArrayBuffer(16), 3);
function f(index) {
  view.setFloat64(index, -1.5, true);
  return view.getInt32(index + 4);
}
for (let round = 0; round < 3; round++) f(5);
%OptimizeFunctionOnNextCall(f);
print(f(5));
try { f(6); } catch (e) { print(e.name); }
