/*---
flags: [noStrict]
---*/
// Parameter scopes, arrow functions, new.target and inferred names.
/*---
flags: [noStrict]
---*/
function withDefaults(a, b = a + 1, ...rest) { return [a, b, rest.length].join(); }
assert.sameValue(withDefaults(1), "1,2,0");
assert.sameValue(withDefaults(1, null, 3, 4), "1,,2");
assert.sameValue(withDefaults.length, 1);
assert.throws(ReferenceError, () => ((a = b, b) => a)(undefined, 1));
assert.sameValue(((a = () => b, b) => a())(undefined, 7), 7);

// The body's variables are separate from the parameters that default values capture.
assert.sameValue((function (x, read = () => x) { var x; const first = x; x = 2; return [first, x, read()].join(); })(1), "1,2,1");
assert.sameValue((function (x = 0) { x = 2; return arguments[0]; })(1), 1);
assert.sameValue((function (x = arguments.length) { let arguments = 5; return x + arguments; })(undefined, 0), 7);
assert.throws(TypeError, function (x = 0) { arguments.callee; });

function captureFrame() { return () => () => [typeof this, arguments[0], typeof new.target].join(); }
assert.sameValue(captureFrame.call(1, 2)()(), "object,2,undefined");
assert.sameValue(new captureFrame(3)()(), "object,3,function");
assert.sameValue((() => this)(), globalThis);
assert.throws(TypeError, () => new (() => {})());
assert.throws(TypeError, () => new ({ method() {} }).method());

function returnPrimitive() { if (new.target) this.target = new.target; return 1; }
assert.sameValue(returnPrimitive(), 1);
assert.sameValue(new returnPrimitive().target, returnPrimitive);

(function () {
  const symbol = Symbol("s");
  const arrow = () => {};
  let assigned, logical, parenthesized;
  assigned = class {};
  logical ??= function () {};
  (parenthesized) = function () {};
  const [element = function* () {}] = [];
  const object = { [symbol]() {}, ["a" + 1]: () => {}, 2n: class {}, get [3]() {} };
  const getter = Object.getOwnPropertyDescriptor(object, 3).get;
  assert.sameValue(
    [arrow, assigned, logical, parenthesized, element, object[symbol], object.a1, object[2], getter].map((f) => f.name).join(),
    "arrow,assigned,logical,,element,[s],a1,2,get 3");
})();

// Spread arguments.
function Collect(...values) { this.text = values.join(); }
assert.sameValue(new Collect(1, ...[2, 3], 4, ..."ab").text, "1,2,3,4,a,b");
assert.sameValue(({ base: 1, add(x) { return this.base + x; } }).add(...[2]), 3);
assert.sameValue(Object.keys([, 1, ...[2], , 3, ,]).join(), "1,2,4");
