// What every test of test262 expects to find, for a selection of tests without the suite's own
// harness directory.

/**
 * @this {{message: string}}
 * @param {string} [message]
 */
function Test262Error(message) {
  this.message = message === undefined ? "" : message;
}

Test262Error.prototype.toString = function () {
  return "Test262Error: " + this.message;
};

/** @type {(message: string) => never} */
Test262Error.thrower = function (message) {
  // TypeScript takes only a class for a constructor, but tests also call this one without `new`.
  var Constructor = /** @type {new (message: string) => object} */ (
    /** @type {unknown} */ (Test262Error)
  );
  throw new Constructor(message);
};

/**
 * @param {unknown} condition
 * @param {string} [message]
 */
function assert(condition, message) {
  if (condition !== true) assert.fail(message, "true", condition);
}

// Tests replace parts of the library, so these rely on none of it.
/** @type {(one: any, other: any) => boolean} */
assert.isSame = function (one, other) {
  return one === other ? one !== 0 || 1 / one === 1 / other : one !== one && other !== other;
};

/** @type {(value: unknown) => string} */
assert.show = function (value) {
  if (typeof value === "string") return '"' + value + '"';
  if (assert.isSame(value, -0)) return "-0";
  try {
    return "" + value;
  } catch {
    return "a value of type " + typeof value;
  }
};

/** @type {(message: string | undefined, expected: string, actual: unknown) => void} */
assert.fail = function (message, expected, actual) {
  var prefix = message === undefined ? "" : message + ": ";
  Test262Error.thrower(prefix + "expected " + expected + ", got " + assert.show(actual));
};

/** @type {(actual: unknown, expected: unknown, message?: string) => void} */
assert.sameValue = function (actual, expected, message) {
  if (!assert.isSame(actual, expected)) assert.fail(message, assert.show(expected), actual);
};

/** @type {(actual: unknown, other: unknown, message?: string) => void} */
assert.notSameValue = function (actual, other, message) {
  if (assert.isSame(actual, other)) assert.fail(message, "another value", actual);
};

/** @type {(type: Function, body: unknown, message?: string) => void} */
assert.throws = function (type, body, message) {
  if (typeof body !== "function") return assert.fail(message, "a function to call", body);
  try {
    body();
  } catch (error) {
    if (typeof error === "object" && error !== null && error.constructor === type) return;
    assert.fail(message, type.name, error);
  }
  assert.fail(message, type.name, "no exception");
};

/** @type {(actual: ArrayLike<unknown>, expected: ArrayLike<unknown>) => boolean} */
function compareArray(actual, expected) {
  if (actual.length !== expected.length) return false;
  for (let index = 0; index < actual.length; index++) {
    if (!assert.isSame(actual[index], expected[index])) return false;
  }
  return true;
}

/** @type {(actual: ArrayLike<unknown>, expected: ArrayLike<unknown>, message?: string) => void} */
assert.compareArray = function (actual, expected, message) {
  if (Object(actual) !== actual) assert.fail(message, "an array-like object", actual);
  if (!compareArray(actual, expected)) assert.fail(message, assert.show(expected), actual);
};

// A test that must not parse calls this first.
function $DONOTEVALUATE() {
  Test262Error.thrower("the test must not run");
}
