// crankcase: gc-every=11
// Every number type of DataView, in both byte orders, at unaligned and out-of-range offsets.
const bytes = new Uint8Array(16);
const view = new DataView(bytes.buffer, 3, 11);
const cases = [
  ([i, x, le]) => { view.setInt8(i, x, le); return [view.getInt8(i), view.getInt8(i, true), view.getInt8(i, le), bytes.join()]; },
  ([i, x, le]) => { view.setUint8(i, x, le); return [view.getUint8(i), view.getUint8(i, true), view.getUint8(i, le), bytes.join()]; },
  ([i, x, le]) => { view.setInt16(i, x, le); return [view.getInt16(i), view.getInt16(i, true), view.getInt16(i, le), bytes.join()]; },
  ([i, x, le]) => { view.setUint16(i, x, le); return [view.getUint16(i), view.getUint16(i, true), view.getUint16(i, le), bytes.join()]; },
  ([i, x, le]) => { view.setInt32(i, x, le); return [view.getInt32(i), view.getInt32(i, true), view.getInt32(i, le), bytes.join()]; },
  ([i, x, le]) => { view.setUint32(i, x, le); return [view.getUint32(i), view.getUint32(i, true), view.getUint32(i, le), bytes.join()]; },
  ([i, x, le]) => { view.setFloat32(i, x, le); return [view.getFloat32(i), view.getFloat32(i, true), view.getFloat32(i, le), bytes.join()]; },
  ([i, x, le]) => { view.setFloat64(i, x, le); return [view.getFloat64(i), view.getFloat64(i, true), view.getFloat64(i, le), bytes.join()]; },
];
const inputs = [
  [1, 0x01020304, true],
  [3, -0x7e7d7c7b, false],
  [-0, 2 ** 32 + 129.5, 1],
  [2, NaN, ""],
  [0, undefined, true],
  [3, -0, false],
  [7, 1e300, true],
  [10, 1, false],
  [-1, 1, true],
  [1.5, "2", true],
].map((x) => () => x);

function runCase(f, input) {
  try { print(JSON.stringify(f(input()), (key, x) => (typeof x === "number" && !(x > 0) ? String(1 / x) : x))); } catch (e) { print(e.name ?? e); }
}
%NeverOptimizeFunction(runCase);
for (const f of cases) {
  for (const input of inputs) {
    runCase(f, input);
    runCase(f, input);
    %OptimizeFunctionOnNextCall(f);
    runCase(f, input);
    if (inputs.indexOf(input) % 2 === 1) %ClearFunctionFeedback(f);
  }
}
