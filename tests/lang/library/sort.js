assert.compareArray([10, undefined, 9, , 1].sort(), [1, 10, 9, undefined, undefined]);
assert.sameValue(4 in [10, undefined, 9, , 1].sort(), false);
assert.compareArray([3, , 1].toSorted((a, b) => a - b), [1, 3, undefined]);
assert.throws(TypeError, () => [].sort(null));
assert.throws(TypeError, () => [Symbol(), 1].sort());

// Stable, on both sides of the length at which merging starts.
for (var length of [2, 63, 64, 150]) {
  var records = Array.from({ length }, (_, index) => ({ index, key: (index * 7) % 5 }));
  records.sort((a, b) => a.key - b.key);
  for (var i = 1; i < length; i++) {
    assert((records[i - 1].key - records[i].key || records[i - 1].index - records[i].index) < 0);
  }
}

// An inconsistent comparator still gives a permutation.
var callCount = 0;
var shuffled = Array.from({ length: 100 }, (_, i) => i).sort(() => (callCount++ % 3) - 1);
assert.sameValue(new Set(shuffled).size, 100);

assert.compareArray(Float64Array.of(NaN, 1, 0, -0, -Infinity).sort(), [-Infinity, -0, 0, 1, NaN]);
assert.compareArray(Int8Array.of(1, -1, 0).toSorted((a, b) => b - a), [1, 0, -1]);
assert.compareArray(BigInt64Array.of(1n, -1n).sort(), [-1n, 1n]);
assert.compareArray(BigUint64Array.of(-1n, 1n).sort(), [1n, 2n ** 64n - 1n]);
