/*---
flags: [noStrict]
---*/
// Arrays: lengths, holes, and sparse arrays, which must cost what their elements do.
var LAST = 4294967294;
var sparse = [];
sparse[LAST] = "end";
sparse[5] = "start";
assert.sameValue(sparse.length, LAST + 1);
assert.sameValue(sparse.indexOf("end"), LAST);
assert.sameValue(sparse.join(""), "startend");
assert.sameValue(Object.keys(sparse.slice(5)).join(), "0,4294967289");
assert.sameValue(Object.keys(sparse.map(String)).join(), "5,4294967294");
assert.sameValue(sparse.shift(), undefined);
assert.sameValue(Object.keys(sparse).join(), "4,4294967293");
sparse.unshift("first");
assert.sameValue(Object.keys(sparse).join(), "0,5,4294967294");
assert.throws(RangeError, function () { sparse.push(1); });
assert.throws(RangeError, function () { sparse.join(); });

var beyond = { length: 9007199254740991, 9007199254740990: "far" };
assert.sameValue(Array.prototype.indexOf.call(beyond, "far"), 9007199254740990);
assert.throws(TypeError, function () { Array.prototype.push.call(beyond, 1); });

var visited = [];
var growing = [1];
growing.length = 100000;
growing.forEach(function (value, index) {
  visited.push(index);
  if (index === 0) growing[70000] = 2;
});
assert.sameValue(visited.join(), "0,70000");

var pinned = [0, 1, 2, 3];
Object.defineProperty(pinned, 1, { configurable: false });
pinned.length = 0;
assert.sameValue(pinned.join(), "0,1");
Object.defineProperty(pinned, "length", { writable: false });
assert.throws(TypeError, function () { pinned.push(2); });
assert.sameValue(2 in pinned, false);

var backwards = [];
for (var i = 2999; i >= 0; i--) backwards[i] = i;
assert.sameValue(Object.keys(backwards).length, 3000);
assert.sameValue(backwards.shift() + backwards[0] + backwards.pop(), 3000);

Array.prototype[1] = "inherited";
assert.sameValue([0, , 2].concat([, ]).join(), "0,inherited,2,");
assert.sameValue([0, , 2].slice(0).hasOwnProperty(1), true);
Array.prototype.length = 0;

var cycle = [1];
cycle.push(cycle, 3);
assert.sameValue(String(cycle), "1,,3");

// join reads each element after it has converted the one before.
var shifting = [1, { toString: function () { shifting[2] = 0.5; shifting.pop(); return "x"; } }, 3, 4];
assert.sameValue(shifting.join(), "1,x,0.5,");

// A product that user code has made may refuse an element.
function Frozen() { return Object.freeze([]); }
Object.setPrototypeOf(Frozen, Array);
var odd = [1];
odd.constructor = Frozen;
assert.throws(TypeError, function () { odd.slice(); });
assert.throws(TypeError, function () { odd.concat(); });
assert.throws(TypeError, function () { odd.map(String); });
