/*---
flags: [noStrict]
---*/
// Generators keep their variables, pending operands, loops and handlers across a yield.
/*---
flags: [noStrict]
---*/
function drive(generator, ...steps) {
  return steps.map(([method, value]) => {
    try {
      const result = generator[method](value);
      return result.done ? "done " + result.value : result.value;
    } catch (error) {
      return "threw " + (error.name ?? error);
    }
  }).join();
}
const next = (value) => ["next", value];

function* operands(a) { let b = 2; return [a, b, yield b++, b + (yield arguments.length), this.c].join(" "); }
assert.sameValue(drive(operands.call({ c: 9 }, 1), next(), next(5), next(6), next()), "2,1,done 1 2 5 9 9,done undefined");

function* nestedLoops() {
  const closures = [];
  for (let i = 0; i < 2; i++) for (const key in { a: 1, b: 2 }) { yield i + key; closures.push(() => i + key); }
  yield* closures.map((closure) => closure());
}
assert.sameValue([...nestedLoops()].join(), "0a,0b,1a,1b,0a,0b,1a,1b");

function* guarded() {
  try { yield 1; } catch (error) { yield "caught " + error; } finally { yield "finally"; }
}
assert.sameValue(drive(guarded(), next(), ["throw", 2], ["return", 3], next()), "1,caught 2,finally,done 3");
assert.sameValue(drive(guarded(), ["throw", 2], next()), "threw 2,done undefined");

function* delegate(iterable) { return "result " + (yield* iterable); }
assert.sameValue(drive(delegate(guarded()), next(), ["throw", 2], next(), next()), "1,caught 2,finally,done result undefined");
assert.sameValue(drive(delegate(guarded()), next(), ["return", 3], next()), "1,finally,done result 3");
assert.sameValue(drive(delegate([1, 2]), next(), ["return", 3]), "1,done 3");
assert.sameValue(drive(delegate([1, 2]), next(), ["throw", 3]), "1,threw TypeError");

// A return at a yield inside a pattern closes the pattern's iterator.
let closeCount = 0;
const endless = { [Symbol.iterator]: () => ({ next: () => ({}), return: () => (closeCount++, {}) }) };
assert.sameValue(drive((function* () { const [a = yield 1] = endless; })(), next(), ["return", 2]), "1,done 2");
assert.sameValue(closeCount, 1);

// Parameters are bound by the call, before the first resumption.
assert.throws(TypeError, () => (function* ({ a }) {})());
function* aliased(a) { var a; arguments[0] = 5; yield a; }
assert.sameValue(aliased(1).next().value, 5);
function* redeclared(a = 1) { var a; yield a; }
assert.sameValue(redeclared().next().value, 1);
let assignParameter;
const notStarted = (function* (a, b = assignParameter = () => a++) { var a; yield a; })(1);
assignParameter();
assert.sameValue(notStarted.next().value, 1);

const running = (function* () { running.next(); })();
assert.sameValue(drive(running, next()), "threw TypeError");

function* defineClass() { return class extends (yield) { [yield]() { return super.toString(); } }; }
const definition = defineClass();
definition.next();
definition.next(Object);
assert.sameValue(new (definition.next("method").value)().method(), "[object Object]");
