// Symbols, BigInts, proxies, classes and generators through every cache and both tiers.
const log = (...a) => print(a.map(x => typeof x === 'symbol' ? x.toString() : typeof x === 'bigint' ? x + 'n' : Object.is(x, -0) ? '-0' : String(x)).join(' '));
function hot(f, ...inputs) { %PrepareFunctionForOptimization(f); const out = [];
  for (let round = 0; round < 4; round++) { for (const i of inputs.slice(0, round < 2 ? 1 : 99)) { try { out.push(f(i)); } catch (e) { out.push(e.name); } } %OptimizeFunctionOnNextCall(f); }
  log(...out); }
const s = Symbol('s'), P = new Proxy({}, {get: (t, k) => typeof k == 'symbol' ? undefined : k == 'valueOf' ? () => 7 : k, set: (t, k, v) => (log('set', k, v), true), has: () => true});
const vals = [1, 0n, 5n, 2n ** 70n, s, -0, '3', null, undefined, P, 1.5, {[Symbol.toPrimitive]: h => h.length}, Object(3n)];
hot(x => -x, ...vals); hot(x => ~x, ...vals); hot(x => { let y = x; y++; return y; }, ...vals); hot(x => { let y = x; return y--; }, ...vals);
hot(x => x ** x === x, 2, 3n, '2', s); hot(x => !x, ...vals); hot(x => x ? 1 : 2, 0n, ...vals); hot(x => typeof x, ...vals); hot(x => typeof x == 'bigint' || typeof x === 'symbol', ...vals);
hot(x => x === 5n, ...vals); hot(x => x == 5, ...vals); hot(x => x < 6n, ...vals); hot(x => `${x}`, ...vals); hot(x => x + x, ...vals); hot(x => x * 2, ...vals); hot(x => x >>> 0, ...vals); hot(x => x?.constructor?.name ?? 'none', ...vals);
hot(x => x.description, s, Symbol(), Symbol.iterator); hot(x => x.toString(2), 5n, 5);
hot(a => { a[3] = 1; return a[2]; }, [1], Object.setPrototypeOf([1], P), Object.create(P));
hot(o => { o.q = 1; return o.q; }, {}, Object.create(P), P);
class A { #p = 1; static #n = 0; constructor(x) { this.x = x; this.t = new.target.name; A.#n++; } get p() { return this.#p++; } static has(o) { return #p in o; } m() { return 'A' + this.x; } }
class B extends A { y = this.x * 2; constructor(x) { if (x === 3) return {}; if (x === 4) return 1; if (x === 5) this.z = 1; const f = () => super(x); f(); if (x === 6) f(); } m() { return super.m() + 'B' + super.p; } }
function F(x) { this.x = x; this.n = typeof new.target; } class C extends F {} class D extends Array { sum() { return this.length; } } class E extends null {}
hot(x => { const b = new B(x); return b.m ? b.m() + b.y + b.t + A.has(b) : 'other'; }, 1, 2.5, 3, 4, 5, 6, 'a');
hot(K => { const o = new K(2); return o.x + ',' + o.n + ',' + (o instanceof K); }, F, C, D, E, A, B, Array, F.bind(null, 9), new Proxy(B, {}), () => 1, Map);
hot(K => K(1), F, A); hot(x => Reflect.construct(A, [x], x > 1 ? F : B).t, 1, 2); hot(x => new D(x, x).map(v => v).sum(), 1, 2);
hot(x => { if (x) return late; let late = 1; return (() => late)(); }, 0, 1);
function* g(n) { try { for (let i = 0; i < n; i++) { const r = yield () => i; if (r) yield* [r, r]; } } finally { log('fin'); } }
hot(n => { let t = 0; for (const f of g(n)) { t += f(); if (t > 3) break; } return t; }, 2, 5);
hot(a => { const [x, y = 5, ...r] = a; return x + y + r.length; }, [1, 2], [1], [1.5, , 3, 4], 'abc', new Set([1, 2, 3]), new BigInt64Array(2), 1);
hot(a => { a[0] = a[1] + a[2]; return a[0]; }, new BigUint64Array([1n, 2n, -1n]), new Int8Array([1, 2, 127]));
hot(function (a) { return [...arguments].length + [].concat(...arguments).length; }, 1, [1, 2]);
const m = new Map(); hot(k => m.set(k, (m.get(k) ?? 0) + 1).get(k), ...vals, Object.freeze({}), globalThis, Math, F, NaN, 0);
function deep(n) { class Z extends A { constructor() { super(n); if (n) deep(n - 1); } } new Z; } deep(200);
let px = {}; for (let i = 0; i < 100; i++) px = new Proxy(px, {}); px.a = 1; log(px.a, 'a' in px, Object.keys(px));
