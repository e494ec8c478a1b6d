// The assertion functions that V8's tests expect, for `--prelude=mjsunit`. It is ES5, so that it
// runs on every engine. Assertions on optimization status do nothing, and error messages are not
// compared, since both are specific to an engine.
//
// `neverOptimize` keeps these functions from counting as the program's optimized code.
/** @type {(global: any, neverOptimize: (target: Function) => void) => void} */
function crankcaseMjsunit(global, neverOptimize) {
  // The result of every query on optimization status. It passes assertTrue and assertFalse.
  var UNKNOWN_STATUS = {};
  var getKeys = Object.keys;
  var objectToString = Object.prototype.toString;
  var UNWRAPPED_CLASSES = ["Number", "String", "Boolean", "BigInt", "Date"];

  // The program's own function of the same name takes precedence.
  /** @type {(name: string, value: any) => void} */
  function define(name, value) {
    if (typeof value === "function") neverOptimize(value);
    if (global[name] === undefined) global[name] = value;
  }

  /** @type {(names: string, value: unknown) => void} */
  function defineAll(names, value) {
    var list = names.split(" ");
    var index;
    for (index = 0; index < list.length; index++) define(list[index], value);
  }

  /** @type {(value: unknown) => string} */
  function getClass(value) {
    return objectToString.call(value).slice(8, -1);
  }

  /** @type {(value: any) => string} */
  function format(value) {
    if (typeof value === "string") return '"' + value + '"';
    if (typeof value === "bigint") return value + "n";
    if (value === 0 && 1 / value < 0) return "-0";
    try {
      return getClass(value) === "Array" ? "[" + String(value) + "]" : String(value);
    } catch (_error) {
      return "<" + typeof value + ">";
    }
  }

  /** @type {(this: any, message: string) => void} */
  function MjsUnitAssertionError(message) {
    this.message = message;
  }
  MjsUnitAssertionError.prototype = Object.create(Error.prototype, {
    name: { value: "MjsUnitAssertionError", writable: true, configurable: true },
    constructor: { value: MjsUnitAssertionError, writable: true, configurable: true }
  });

  /** @type {(message: string) => never} */
  function failWithMessage(message) {
    throw new /** @type {any} */ (MjsUnitAssertionError)(message);
  }

  /** @type {(expectedText: string, actual: unknown, name?: string) => never} */
  function fail(expectedText, actual, name) {
    return failWithMessage(
      (name ? format(name) + ": " : "") + "expected " + expectedText + ", found " + format(actual)
    );
  }

  /** @type {(first: any, second: any) => boolean} */
  function isSameValue(first, second) {
    if (first === second) return first !== 0 || 1 / first === 1 / second;
    return first !== first && second !== second;
  }

  /** @type {(first: any, second: any) => boolean} */
  function haveEqualElements(first, second) {
    var index;
    if (first.length !== second.length) return false;
    for (index = 0; index < first.length; index++) {
      if (!deepEquals(first[index], second[index])) return false;
    }
    return true;
  }

  /** @type {(first: any, second: any) => boolean} */
  function haveEqualProperties(first, second) {
    var keys = getKeys(first).sort();
    var index;
    if (!haveEqualElements(keys, getKeys(second).sort())) return false;
    for (index = 0; index < keys.length; index++) {
      if (!deepEquals(first[keys[index]], second[keys[index]])) return false;
    }
    return true;
  }

  /** @type {(first: any, second: any) => boolean} */
  function deepEquals(first, second) {
    var className;
    if (isSameValue(first, second)) return true;
    if (typeof first !== "object" || typeof second !== "object") return false;
    if (first === null || second === null) return false;
    className = getClass(first);
    if (className !== getClass(second)) return false;
    if (className === "Array") return haveEqualElements(first, second);
    if (className === "RegExp") return String(first) === String(second);
    if (UNWRAPPED_CLASSES.indexOf(className) >= 0) {
      return isSameValue(first.valueOf(), second.valueOf());
    }
    return haveEqualProperties(first, second);
  }

  /** @type {(expected: unknown, actual: unknown, name?: string) => void} */
  function assertEquals(expected, actual, name) {
    if (!deepEquals(expected, actual)) fail(format(expected), actual, name);
  }

  /** @type {(expected: unknown, actual: unknown, name?: string) => void} */
  function assertSame(expected, actual, name) {
    if (!isSameValue(expected, actual)) fail(format(expected), actual, name);
  }

  /** @type {(value: unknown, type: any) => void} */
  function assertInstanceof(value, type) {
    if (!(value instanceof type)) fail("an instance of " + type.name, value);
  }

  /** @type {(code: any) => unknown} */
  function execute(code) {
    return typeof code === "string" ? global["ev" + "al"](code) : code();
  }

  /** @type {(code: unknown) => unknown} */
  function catchException(code) {
    if (typeof code !== "function" && typeof code !== "string") fail("code to run", code);
    try {
      execute(code);
    } catch (exception) {
      return exception;
    }
    return failWithMessage("expected an exception, but none was thrown");
  }

  /** @type {(exception: unknown, type?: unknown) => void} */
  function assertException(exception, type) {
    if (typeof type === "function") assertInstanceof(exception, type);
  }

  /** @typedef {(first?: any, second?: any, third?: any, fourth?: any) => unknown} Assertion */
  /** @type {Record<string, Assertion>} */
  var assertions = {
    assertTrue: function (value, name) {
      if (value !== true && value !== UNKNOWN_STATUS) fail("true", value, name);
    },
    assertFalse: function (value, name) {
      if (value !== false && value !== UNKNOWN_STATUS) fail("false", value, name);
    },
    assertNull: function (value, name) {
      assertSame(null, value, name);
    },
    assertNotNull: function (value, name) {
      if (value === null) fail("a value other than null", value, name);
    },
    assertNotSame: function (unexpected, actual, name) {
      if (isSameValue(unexpected, actual)) fail("another value", actual, name);
    },
    assertNotEquals: function (unexpected, actual, name) {
      if (deepEquals(unexpected, actual)) fail("another value", actual, name);
    },
    assertEqualsDelta: function (expected, actual, delta, name) {
      if (Math.abs(expected - actual) > delta) fail(expected + " +/- " + delta, actual, name);
    },
    assertArrayEquals: function (expected, actual, name) {
      if (!haveEqualElements(expected, actual)) fail(format(expected), actual, name);
    },
    assertPropertiesEqual: function (expected, actual, name) {
      if (!haveEqualProperties(expected, actual)) fail(format(expected), actual, name);
    },
    assertToStringEquals: function (expected, actual, name) {
      assertSame(expected, String(actual), name);
    },
    assertContains: function (expected, collection, name) {
      if (collection.indexOf(expected) < 0) fail(format(expected) + " within", collection, name);
    },
    assertMatches: function (pattern, text, name) {
      if (!text.match(pattern)) fail("a match of " + pattern, text, name);
    },
    assertThrows: function (code, type) {
      assertException(catchException(code), type);
    },
    assertThrowsEquals: function (code, expected) {
      assertSame(expected, catchException(code));
    },
    assertDoesNotThrow: function (code) {
      return execute(code);
    },
    assertUnreachable: function (name) {
      failWithMessage("reached unreachable code" + (name ? ": " + format(name) : ""));
    }
  };

  var ownFunctions = [define, defineAll, getClass, format, isSameValue, haveEqualElements];
  var statusFlags = (
    "IsFunction NeverOptimize AlwaysOptimize MaybeDeopted Optimized Maglevved TurboFanned " +
    "Interpreted MarkedForOptimization MarkedForConcurrentOptimization OptimizingConcurrently " +
    "IsExecuting TopmostFrameIsTurboFanned LiteMode MarkedForDeoptimization Baseline " +
    "TopmostFrameIsInterpreted TopmostFrameIsBaseline IsLazy TopmostFrameIsMaglev " +
    "OptimizeOnNextCallOptimizesToMaglev"
  ).split(" ");
  /** @type {Record<string, number>} */
  var statusMasks = {};
  var names = getKeys(assertions);
  var index;

  neverOptimize(neverOptimize);
  neverOptimize(crankcaseMjsunit);
  ownFunctions.push(haveEqualProperties, execute, catchException);
  for (index = 0; index < ownFunctions.length; index++) neverOptimize(ownFunctions[index]);
  for (index = 0; index < names.length; index++) define(names[index], assertions[names[index]]);
  for (index = 0; index < statusFlags.length; index++) {
    statusMasks["k" + statusFlags[index]] = 1 << index;
  }
  define("V8OptimizationStatus", statusMasks);
  define("MjsUnitAssertionError", MjsUnitAssertionError);
  define("assertEquals", assertEquals);
  define("assertSame", assertSame);
  define("assertInstanceof", assertInstanceof);
  define("assertException", assertException);
  define("deepEquals", deepEquals);
  define("prettyPrinted", format);
  define("fail", fail);
  define("failWithMessage", failWithMessage);
  defineAll("assertOptimized assertUnoptimized assertMaglevved assertNotMaglevved", function () {});
  defineAll("isNeverOptimize isNeverOptimizeLiteMode isAlwaysOptimize", function () {
    return false;
  });
  defineAll(
    "isOptimized isUnoptimized isInterpreted isBaseline isLazy isMaglevved isTurboFanned " +
      "willBeMaglevved willBeTurbofanned topFrameIsInterpreted topFrameIsBaseline " +
      "topFrameIsMaglevved topFrameIsTurboFanned",
    function () {
      return UNKNOWN_STATUS;
    }
  );
}
