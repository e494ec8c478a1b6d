// Each way to recurse or to grow without end gives a RangeError.
function recurse() { return recurse() + 1; }
assert.throws(RangeError, recurse);

var loop = { get next() { return this.next; }, valueOf: function () { return +this; } };
assert.throws(RangeError, function () { return loop.next; });
assert.throws(RangeError, function () { return +loop; });

var apply = Function.prototype.apply;
var list = [apply];
list.push(list);
assert.throws(RangeError, function () { apply.apply(apply, list); });
assert.throws(RangeError, function () { recurse.apply(null, { length: 1e9 }); });

var error = new Error();
error.name = error;
assert.throws(RangeError, function () { return String(error); });

assert.throws(RangeError, function () {
  for (var text = "x"; ; ) text += text;
});

function depth(n) { return n === 0 ? 0 : depth(n - 1) + 1; }
assert.sameValue(depth(5000), 5000);

assert.throws(RangeError, function () { JSON.parse("[".repeat(1e5)); });
assert.throws(RangeError, function () { JSON.stringify(JSON.parse("[".repeat(5000) + "]".repeat(5000))); });
assert.throws(RangeError, function () { JSON.stringify(new Array(4e9)); });
assert.throws(RangeError, function () { list.flat(Infinity); });
