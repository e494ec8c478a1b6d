// Key order, for-in, prototypes and the order of conversions.
var object = { b: 1, 2: 1, a: 1, 1: 1, 4294967295: 1 };
delete object.b;
object.b = 2;
assert.sameValue(Object.keys(object).join(), "1,2,a,4294967295,b");

var child = Object.create({ hidden: 1, shared: 1, gone: 1, far: 1 });
child.shared = 2;
Object.defineProperty(child, "hidden", { value: 0 });
var seen = [];
for (var key in child) {
  seen.push(key);
  delete child.__proto__.gone;
}
assert.sameValue(seen.join(), "shared,far");

assert.throws(TypeError, function () { child.__proto__.__proto__ = child; });
assert.throws(TypeError, function () { Object.setPrototypeOf(Object.prototype, {}); });
assert.sameValue(Object.getOwnPropertyNames(new String("ab")).join(), "0,1,length");

var order = [];
function noisy(name, value) {
  return { valueOf: function () { order.push(name); return value; } };
}
assert.sameValue(noisy("a", 1) > noisy("b", 2), false);
assert.sameValue(noisy("c", "1") + noisy("d", 2), "12");
assert.sameValue(noisy("e", 1) == null, false);
assert.sameValue(Math.max(noisy("f", NaN), noisy("g", 1)), NaN);
assert.sameValue(order.join(""), "abcdfg");

Object.defineProperty(Number.prototype, "kind", { get: function () { "use strict"; return typeof this; } });
assert.sameValue((1).kind, "number");
assert.throws(TypeError, function () { "use strict"; "text".length = 1; });

function Point(x, y) { this.sum = x + y; }
var Bound = Point.bind(null, 1);
assert.sameValue([new Bound(2).sum, new Bound(2) instanceof Bound, Bound.name, Bound.length].join(),
  "3,true,bound Point,1");
