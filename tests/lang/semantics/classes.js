// Constructors, `super`, fields, static blocks and private members.
class Base {
  field = "base";
  constructor(value) { this.value = value; this.target = new.target; }
  describe() { return "base " + this.value; }
  get doubled() { return this.value * 2; }
  set doubled(value) { this.value = value / 2; }
  static create() { return new this(1); }
}
class Derived extends Base {
  field = this.field + " derived";
  constructor(value) { const callSuper = () => super(value + 1); callSuper(); }
  describe() { return (() => super.describe())() + super["doubled"]; }
  increment() { return super.doubled += 2; }
  static create() { return super.create(); }
}
class Implicit extends Derived {}

const instance = Implicit.create();
assert.sameValue([instance.field, instance.describe(), instance.increment(), instance.value].join(), "base derived,base 24,6,3");
assert.sameValue(instance.target, Implicit);
assert.sameValue(Object.keys(Base.prototype).length, 0);
assert.throws(TypeError, () => Base());
assert.throws(ReferenceError, () => { class Cycle extends Cycle {} });
assert.throws(TypeError, () => new (class Named { constructor() { Named = 1; } })());

assert.throws(ReferenceError, () => new (class extends Base { constructor() {} })());
assert.throws(ReferenceError, () => new (class extends Base { constructor() { this.x; super(); } })());
assert.throws(ReferenceError, () => new (class extends Base { constructor() { super(); super(); } })());
assert.throws(ReferenceError, () => new (class extends Base { constructor(x) { if (!x) return; super(); } })());
// The returned value is checked outside the constructor's own handlers.
assert.throws(TypeError, () => new (class extends Base { constructor() { super(); try { return 1; } catch { return {}; } } })());
assert.sameValue(new (class extends Base { constructor() { try { return; } finally { super(4); } } })().value, 4);
assert.sameValue(new (class { constructor() { return instance; } })(), instance);
assert.sameValue(new (class extends Array {})(1, 2).length, 2);

(function () {
  const log = [];
  const record = (name) => (log.push(name), name);
  class Ordered {
    [record("a")] = record("d");
    static [record("b")] = record("c" + Ordered.name);
    static { var local = this.b; record(local.length); }
    constructor(parameter = record("e")) {}
  }
  new Ordered();
  assert.sameValue(log.join(), "a,b,cOrdered,8,d,e");
})();

function createCounterClass() {
  return class {
    #count = this.#start();
    static #step = 2;
    #start() { return 10; }
    get #value() { return this.#count; }
    set #value(value) { this.#count = value; }
    static advance(counter) { return counter.#value += this.#step; }
    static read(counter) { return counter?.#count; }
    static has(object) { return #count in object; }
    overwrite() { this.#start = 1; }
  };
}
const Counter = createCounterClass();
const counter = new Counter();
assert.sameValue([Counter.advance(counter), Counter.read(counter), Counter.read(null), Counter.has(counter)].join(), "12,12,,true");
assert.sameValue(createCounterClass().has(counter), false);
assert.throws(TypeError, () => Counter.read({}));
assert.throws(TypeError, () => counter.overwrite());

const literal = { __proto__: { greet() { return this.name; } }, name: "x", greet() { return super.greet() + "!"; } };
assert.sameValue(literal.greet.call({ name: "y" }), "y!");
assert.throws(ReferenceError, () => ({ remove() { delete super.x; } }).remove());
