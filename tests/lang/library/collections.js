var symbol = Symbol();
var frozen = Object.freeze({});
var keys = [0, NaN, "0", "", 0n, 2n ** 70n, null, undefined, true, symbol, frozen, [], Math, new Proxy({}, {})];
var map = new Map(keys.map((key, index) => [key, index]));
assert.compareArray(keys.map((key) => map.get(key)), keys.map((key, index) => index));
assert.sameValue(map.get(-0), 0);
assert.sameValue(map.get(2n ** 69n * 2n), 5);
assert.sameValue(map.has({}), false);
assert.sameValue(new Set([-0]).values().next().value, 0);
// The hash of an object is invisible.
assert.compareArray(Reflect.ownKeys(frozen), []);
assert(Object.isFrozen(frozen));

assert.throws(TypeError, () => new WeakMap().set(1, 1));
assert.throws(TypeError, () => new WeakSet().add(Symbol.for("registered")));
assert(new WeakSet([symbol]).has(symbol));
assert.throws(TypeError, () => Map.prototype.has.call(new Set(), 1));
assert.compareArray(Map.groupBy([1, 2, 3], (x) => x % 2).get(1), [1, 3]);

// Against a list that never drops its deleted entries, with iterators that stay open across growth,
// shrinking and clearing.
var state = 1;
function random(bound) {
  state = (state * 48271) % 2147483647;
  return state % bound;
}
var DELETED = {};
var set = new Set();
var model = [];
var cursors = [];
for (var step = 0; step < 1500; step++) {
  var key = random(60);
  var action = random(100);
  var index = model.indexOf(key);
  if (action < (step % 500 < 250 ? 55 : 8)) {
    set.add(key);
    if (index < 0) model.push(key);
  } else if (action < 80) {
    assert.sameValue(set.delete(key), index >= 0);
    if (index >= 0) model[index] = DELETED;
  } else if (step % 200 < 3) {
    set.clear();
    model.fill(DELETED);
  } else {
    var cursor = (cursors[key % 4] ??= { iterator: set.values(), index: 0 });
    while (model[cursor.index] === DELETED) cursor.index++;
    var result = cursor.iterator.next();
    assert.sameValue(result.value, model[cursor.index++]);
    if (result.done) cursors[key % 4] = undefined;
  }
}
assert.compareArray([...set], model.filter((entry) => entry !== DELETED));
assert.sameValue(set.size, [...set].length);
