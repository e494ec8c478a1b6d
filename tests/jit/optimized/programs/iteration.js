// crankcase: gc-every=11
// Array iterators and inlined array loops, on arrays of every kind that change while they are read.
function opaque(x) { if (x === 7) throw "seven"; return x; }
%NeverOptimizeFunction(opaque);
const cases = [
  (a) => { let s = 0; for (const x of a) s += x; return s; },
  (a) => { let s = ""; for (const [i, x] of a.entries()) { if (i === 1) continue; if (i === 3) break; s += x; } return s; },
  (a) => { const r = []; for (const i of a.keys()) { r.push(i); if (i === 1) a.pop(); } return r; },
  (a) => { const r = []; for (const x of a) { r.push(opaque(x)); if (r.length === 2) a.push(0.5); } return r; },
  (a) => { const r = []; for (const x of a) for (const y of a) { if (r.length === 5) %OptimizeOsr(); r.push(x + y); } return r; },
  (a) => { const [x, , y = 9, ...rest] = a; return [x, y, rest]; },
  (a) => { const it = a.values(); const first = it.next(); first.value = 0; for (const x of it) opaque(x); a.push(1); return [first, it.next()]; },
  (a) => { let s = 0; a.forEach(function (x, i, array) { s += x * i + array.length + this.k; }, {k: 1}); return s; },
  (a) => a.map((x, i) => opaque(x) + i),
  (a) => a.map((x, i) => { if (i === 1) a[2] = "changed"; return {x}; }),
  (a) => a.filter((x, i) => { if (i === 2) a.length = 3; return x % 2; }),
  (a) => a.filter((x, i) => { a[i] = 0; if (i === 1) %DeoptimizeNow(); return opaque(x); }),
  (a) => a.reduce((s, x) => s + x),
  (a) => a.reduce((s, x, i) => { if (i === 0) delete a[2]; return s * x; }, -1),
  (a) => a.map((x) => a.filter((y) => y < x).reduce((s, y) => s + y, 0)),
  (a) => { try { return a.map((x) => { if (x === 3) throw x; return opaque(x); }); } catch (e) { return [e]; } },
  (a) => a.map((x) => { try { return opaque(x); } catch (e) { return e; } }),
];
const inputs = [
  () => [1, 2, 3, 4],
  () => [1, 2 ** 30 - 1, 2 ** 30 - 1, 7],
  () => [1, , 3, , 5],
  () => [0.5, -0, , NaN, 4],
  () => [],
  () => [, "a", null, 7, 2],
  () => Object.assign([1, 2, 3, 4], {constructor: undefined}),
  () => Uint32Array.of(1, 2 ** 32 - 1, 3, 4),
];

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
