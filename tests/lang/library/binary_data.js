// Construction reads an iterable to its end before it converts, and `subarray` follows species.
var source = [{ valueOf: () => ((source[1] = 9), 1) }, 2];
assert.compareArray(new Int32Array(source), [1, 2]);
assert.sameValue(new Uint8Array(new String("\u{1f600}1")).length, 2);
assert.compareArray(new Uint8Array(new Set([1, 257])), [1, 1]);
var words = new Int32Array(2);
words.constructor = Uint8Array;
assert.sameValue(words.subarray(0).byteLength, 2);
assert(words.map((x) => x) instanceof Uint8Array);
words.constructor = BigInt64Array;
assert.throws(TypeError, () => words.slice());

// `set` converts each element as it reads it.
source[1] = 2;
var target = new Int8Array(2);
target.set(source);
assert.compareArray(target, [1, 9]);

var bytes = Uint8Array.of(1, 2, 3, 4, 0, 0, 0, 0);
new Uint16Array(bytes.buffer).set(bytes.subarray(0, 4));
assert.compareArray(bytes, [1, 0, 2, 0, 3, 0, 4, 0]);
assert.compareArray(Int16Array.of(1, 2, 3, 4).copyWithin(1, 0), [1, 1, 2, 3]);
assert.compareArray(Float32Array.of(1, 2, 3).toReversed().fill(0.5, 1, -1), [3, 0.5, 1]);
assert.compareArray(Uint8ClampedArray.from([1, 2, 3], (x) => x * 100).filter((x) => x > 100), [200, 255]);
assert.compareArray(BigInt64Array.of(1n, 2n).with(-1, 2n ** 63n), [1n, -(2n ** 63n)]);
assert.throws(TypeError, () => new BigInt64Array(new Int8Array(0)));
assert.throws(TypeError, () => Int8Array.prototype.forEach.call([], () => {}));
assert.sameValue(Object.prototype.toString.call(bytes), "[object Uint8Array]");

class Pixels extends Uint8Array {}
assert(new Pixels(2).slice(1) instanceof Pixels);
assert.sameValue(new Pixels(2).toSorted().constructor, Uint8Array);

var view = new DataView(new ArrayBuffer(10), 2);
view.setInt16(0, -2);
assert.compareArray(new Uint8Array(view.buffer.slice(1, 5)), [0, 255, 254, 0]);
assert.sameValue(view.getUint16(0, true), 0xfeff);
view.setFloat64(0, -1.5, true);
assert.sameValue(view.getBigUint64(0, true), 0xbff8000000000000n);
assert.sameValue(view.getInt8(7), -65);
assert.throws(RangeError, () => view.getInt32(5));

// A replaced `next` is honoured for arrays too.
Object.getPrototypeOf([].values()).next = () => ({ done: true });
assert.sameValue(new Int8Array([1, 2]).length, 0);
