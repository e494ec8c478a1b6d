// crankcase: gc-every=11
// Inlined class constructors and `super`, with deopts and exceptions at each level.
class Base {
  tag = "base";
  constructor(x) { this.x = x + 1; this.target = new.target.name; if (x === 3) return {replaced: x}; }
  get half() { return this.x / 2; }
  scale(k) { return this.x * k; }
  static create(x) { return new this(x); }
}
class Default extends Base {}
class Derived extends Default {
  #hidden = 1;
  constructor(x) { if (x === 4) this.early = x; if (x !== 5) super(x); if (x === 6) super(x); if (x === 7) return x; }
  scale(k) { return super.scale(k) + super.half + this.#hidden; }
  static create(x) { return super.create(x); }
}
function Legacy(x) { this.x = x; }
function WithTarget(x) { if (!new.target) return new WithTarget(x); this.x = x; }
class OfLegacy extends Legacy { constructor(x) { super(x * 2); } }
class OfArray extends Array { constructor(x) { super(x, x); } }
const cases = [
  (x) => new Base(x),
  (x) => new Default(x, 0),
  (x) => new Derived(x).scale(2),
  (x) => Derived.create(x),
  (x) => { try { return new Derived(x); } catch (e) { return e.name; } },
  (x) => [new OfLegacy(x), new OfArray(x), WithTarget(x)],
  (x) => Base(x),
  (x) => new (class extends (x === 2 ? Legacy : Base) {})(x),
];
const inputs = [1, 2, 3, 4, 5, 6, 7, 0.5, "s"].map((x) => () => x);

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
