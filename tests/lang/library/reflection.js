var symbol = Symbol("s");
var copy = Object.assign({}, { [symbol]: 1, a: 2 }, null, "x");
assert.compareArray(Reflect.ownKeys(copy), ["0", "a", symbol]);
assert.sameValue(Object.fromEntries(Object.entries(copy)).a, 2);
assert.compareArray(Object.groupBy([1, 2, 3], (x) => x % 2)[1], [1, 3]);
assert.sameValue(Reflect.get({ get a() { return this; } }, "a", copy), copy);
assert.sameValue(Reflect.construct(Error, [], Array) instanceof Array, true);
assert.sameValue(symbol.description + Symbol.keyFor(Symbol.for("k")) + String(symbol), "skSymbol(s)");

var { proxy, revoke } = Proxy.revocable([], {});
assert.sameValue(Object.prototype.toString.call(proxy), "[object Array]");
assert.sameValue(revoke.name + revoke.length, "0");
revoke();
revoke();
assert.throws(TypeError, () => Array.isArray(proxy));

var error = new AggregateError(new Set([1]), "m", { cause: 2 });
assert.compareArray([error.errors[0], error.cause, String(error)], [1, 2, "AggregateError: m"]);

var iteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
for (var iterator of [""[Symbol.iterator](), new Map().keys(), (function* () {})()]) {
  assert(iteratorPrototype.isPrototypeOf(iterator));
}

// An unsupported global can be replaced.
Promise = 1;
assert.sameValue(Object.getOwnPropertyDescriptor(globalThis, "Promise").value, 1);
