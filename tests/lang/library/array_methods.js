// Mutation and copying keep holes where the standard does.
function describe(array) {
  var parts = [];
  for (var i = 0; i < array.length; i++) parts.push(i in array ? array[i] : "_");
  return parts.join(" ");
}
var spliced = [1, , 3, 4, , 6];
assert.sameValue(describe(spliced.splice(1, 2, "a")), "_ 3");
assert.sameValue(describe(spliced), "1 a 4 _ 6");
assert.sameValue(describe(spliced.splice(1, 0, "x", "y")), "");
assert.sameValue(describe(spliced), "1 x y a 4 _ 6");
assert.sameValue(describe(spliced.splice(-2)), "_ 6");
assert.sameValue(describe([1, , 3, 4].reverse()), "4 3 _ 1");
assert.sameValue(describe([1, , 3, 4, 5].copyWithin(2, 0)), "1 _ 1 _ 3");
assert.sameValue(describe([1, [2, , [3]], , 4].flat(Infinity)), "1 2 3 4");
assert.compareArray([1, , 3].toReversed(), [3, undefined, 1]);
assert.compareArray([1, 2, 3].toSpliced(1, 1, "a", "b"), [1, "a", "b", 3]);
assert.compareArray([1, 2, 3].with(-1, 0), [1, 2, 0]);
assert.throws(RangeError, () => [1].with(1, 0));
assert.sameValue([1, , 3].includes(undefined), true);
assert.sameValue([1, , 3].includes(undefined, 2), false);
assert.sameValue([1, 2, 1].lastIndexOf(1, -2), 0);
assert.compareArray(Array.from({ length: 2, 0: "a" }, (x, i) => x + i), ["a0", NaN]);
assert.sameValue([{ a: 1 }, { a: 2 }].findLast((x) => x.a < 3).a, 2);
assert.sameValue(["a", "b", "c"].reduceRight((sum, x) => ({ text: sum.text + x }), { text: "" }).text, "cba");

// A failed deletion leaves the length alone.
var pinned = Object.defineProperty([1, 2, 3, 4], 2, { configurable: false });
assert.throws(TypeError, () => pinned.splice(1));
assert.sameValue(describe(pinned), "1 2 3 _");

// Species.
class Stack extends Array {}
for (var derived of [Stack.of(1).map((x) => x), Stack.from("ab").filter(Boolean), new Stack(2).concat(1)]) {
  assert(derived instanceof Stack);
}
Object.defineProperty(Stack, Symbol.species, { value: null });
assert.sameValue(Stack.of(1).slice().constructor, Array);

// A proxy sees each index once, holes included.
var log = [];
var traced = new Proxy([1, , 3], {
  has: (target, key) => (log.push("has " + key), key in target),
  get: (target, key) => (log.push("get " + key), target[key]),
});
Array.prototype.forEach.call(traced, () => {});
assert.compareArray(log, ["get length", "has 0", "get 0", "has 1", "has 2", "get 2"]);

// Sparse arrays cost what their elements do.
function createSparse() {
  var array = [];
  array[5] = "a";
  array[4e9] = "b";
  return array;
}
assert.sameValue(createSparse().reverse()[4e9 - 5], "a");
assert.sameValue(createSparse().lastIndexOf("a"), 5);
assert.sameValue(createSparse().includes("c"), false);
assert.sameValue(createSparse().reduceRight((a, b) => a + b), "ba");
assert.compareArray(createSparse().flat(), ["a", "b"]);
assert.compareArray(Object.keys(createSparse().sort()), ["0", "1"]);
assert.compareArray(Object.keys(createSparse().copyWithin(0, 2)), ["3", "3999999998", "4000000000"]);
assert.compareArray(Object.keys(createSparse().splice(3, 4e9)), ["2", "3999999997"]);
