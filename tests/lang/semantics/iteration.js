// for-of and destructuring, and when each of them closes its iterator.
let log;
function createIterable(length, onReturn = () => ({})) {
  let index = 0;
  return {
    [Symbol.iterator]() { return this; },
    next() { log += "n"; return { done: index >= length, value: index++ }; },
    return() { log += "r"; return onReturn(); },
  };
}
function trace(body) {
  log = "";
  try { body(); } catch (error) { log += ":" + (error.name ?? error); }
  return log;
}
function fail(value) { throw value; }

assert.sameValue(trace(() => { for (const x of createIterable(2)) continue; }), "nnn");
assert.sameValue(trace(() => { for (const x of createIterable(2)) break; }), "nr");
assert.sameValue(trace(() => { for (const x of createIterable(2)) for (const y of createIterable(2)) return; }), "nnrr");
assert.sameValue(trace(() => { outer: for (const x of createIterable(1)) for (const y of createIterable(2)) continue outer; }), "nnrn");
assert.sameValue(trace(() => { for (const x of createIterable(2)) try { break; } finally { log += "f"; } }), "nfr");
assert.sameValue(trace(() => { for (const x of createIterable(2, () => fail("close"))) fail("body"); }), "nr:body");
assert.sameValue(trace(() => { for (const x of createIterable(2, () => fail("close"))) try { return; } catch { log += "c"; } }), "nr:close");
assert.sameValue(trace(() => { for (const x of createIterable(2, () => 1)) break; }), "nr:TypeError");
assert.sameValue(trace(() => { for (null.x of createIterable(2)); }), "nr:TypeError");

assert.sameValue(trace(() => { const [] = createIterable(2); }), "r");
assert.sameValue(trace(() => { const [, a] = createIterable(2); log += a; }), "nnr1");
assert.sameValue(trace(() => { const [a, b, c] = createIterable(1); log += b; }), "nnundefined");
assert.sameValue(trace(() => { const [a, ...rest] = createIterable(3); log += rest; }), "nnnn1,2");
assert.sameValue(trace(() => { const [[a], b] = createIterable(2); }), "nr:TypeError");
assert.sameValue(trace(() => { const [a = fail("default")] = createIterable(0); }), "n:default");

(function (a, b) {
  [a, b] = [b, a];
  assert.sameValue([a, b].join(), "2,1");
  a = { a: 3, b: 4 };
  const source = a;
  assert.sameValue(({ a, b } = a), source);
  assert.sameValue([a, b].join(), "3,4");
  assert.sameValue(a + ([a] = [10], a), 13);
})(1, 2);

(function () {
  const symbol = Symbol();
  const target = {};
  ({ a: target.x, [symbol]: target.y = 9, 1: [target.z], ...target.rest } = { a: 1, b: 2, 1: "st", [symbol]: undefined });
  assert.sameValue([target.x, target.y, target.z, Object.keys(target.rest), symbol in target.rest].join(), "1,9,s,b,false");
  assert.sameValue(Object.entries({ a: 0, ...{ b: 1, a: 2 }, ...null, ..."c" }).join(" "), "0,c a,2 b,1");
})();
assert.throws(TypeError, () => { const {} = null; });
assert.sameValue(trace(() => { const { [log += "k"]: a } = undefined; }), ":TypeError");
