/*---
flags: [noStrict]
---*/
// let and const: dead zones, per-iteration bindings, and their conflicts with functions in blocks.
/*---
flags: [noStrict]
---*/
function callAll(closures) {
  return closures.map((closure) => closure()).join();
}

function readTopLevel() { return topLevel; }
assert.throws(ReferenceError, readTopLevel);
assert.throws(ReferenceError, () => { topLevel = 1; });
assert.throws(ReferenceError, () => typeof topLevel);
let topLevel = 2;
const topLevelConstant = 3;
assert.sameValue(readTopLevel(), 2);
assert.sameValue("topLevel" in globalThis, false);
assert.throws(TypeError, () => { topLevelConstant++; });

assert.throws(ReferenceError, () => { let x = x; });
assert.throws(ReferenceError, () => { x = 1; const x = 2; });
assert.throws(ReferenceError, () => { let [a = b, b] = []; });
assert.throws(ReferenceError, () => { let x = [1]; for (const x of x); });

// A hoisted function can run before a declaration that precedes it in the source.
assert.throws(ReferenceError, () => { read(); let x; function read() { return x; } });

// A failed read leaves the assigned variable unchanged.
(function () {
  let copy = 1;
  try { (() => late); copy = late; } catch {}
  let late;
  assert.sameValue(copy, 1);
})();

// Each iteration starts a new dead zone, and `let x;` is undefined again.
(function () {
  const log = [];
  for (let i = 0; i < 2; i++) {
    try { log.push(x); } catch (error) { log.push(error.name); }
    let x;
    log.push(typeof x);
    x = 1;
  }
  assert.sameValue(log.join(), "ReferenceError,undefined,ReferenceError,undefined");
})();

function selectCase(index) {
  switch (index) {
    case 0: let x = 5;
    case 1: return x;
  }
}
assert.sameValue(selectCase(0), 5);
assert.throws(ReferenceError, () => selectCase(1));

(function () {
  const closures = [];
  for (let i = 0, first = () => i; i < 4; closures.push(() => i), i++) {
    if (i === 0) closures.push(first);
    if (i === 1) continue;
    i++;
  }
  assert.sameValue(callAll(closures), "0,3,4");
})();

(function () {
  const closures = [];
  for (const value of [1, 2]) closures.push(() => value);
  for (let key in { a: 1, b: 2 }) closures.push(() => key);
  assert.sameValue(callAll(closures), "1,2,a,b");
  let probe;
  for (let x of (probe = () => x, [1]));
  assert.throws(ReferenceError, probe);
})();

// A lexical declaration keeps a function in an inner block from becoming a `var`.
(function () {
  let outer = 1;
  { function outer() {} }
  assert.sameValue(outer, 1);
  try { throw [2]; } catch ([pattern]) { { function pattern() {} } }
  assert.sameValue(typeof pattern, "undefined");
  try { throw 2; } catch (simple) { { function simple() {} } }
  assert.sameValue(typeof simple, "function");
  { function* generator() {} }
  assert.sameValue(typeof generator, "undefined");
})();
