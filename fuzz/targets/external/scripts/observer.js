// Records what one program prints and the state in which it ends, as lines of
// the form "subject<TAB>value". The same text runs on the reference and on the
// engine, so it keeps to ES5. It shares a realm with the program, so it takes
// what it needs from the library first, and keeps its lists in bare objects.
//
// `neverOptimize` keeps the engine's JIT away from the observer itself.
/** @type {MakeObserver} */
function crankcaseObserver(neverOptimize) {
  var MAX_LINES = 20000;
  var MAX_OBJECTS = 500;
  var MAX_TEXT = 2000;
  var KIN = ["Object", "Array", "Function", "String", "Number", "Boolean", "ArrayBuffer"];
  var ERRORS = ["Error", "TypeError", "RangeError", "ReferenceError", "SyntaxError"];
  var VIEWS = ["Int8", "Uint8", "Uint8Clamped", "Int16", "Uint16", "Int32", "Uint32"];

  /** @type {any} */
  var global = (function () {
    return this;
  })();
  var call = Function.prototype.call;
  var text = String;
  var arrayPrototype = Array.prototype;
  var objectPrototype = Object.prototype;
  var create = Object.create;
  var define = Object.defineProperty;
  /** @type {(object: object, key: string) => any} */
  var descriptorOf = Object.getOwnPropertyDescriptor;
  var namesOf = Object.getOwnPropertyNames;
  var keysOf = Object.keys;
  var prototypeOf = Object.getPrototypeOf;
  var isExtensible = Object.isExtensible;
  var has = call.bind(Object.prototype.hasOwnProperty);
  var tagOf = call.bind(Object.prototype.toString);
  var codeAt = call.bind(String.prototype.charCodeAt);
  var indexOf = call.bind(Array.prototype.indexOf);
  var slice = call.bind(String.prototype.slice);
  /** @type {Record<string, (wrapper: object) => unknown>} */
  var unwrap = {
    "[object Number]": call.bind(Number.prototype.valueOf),
    "[object String]": call.bind(String.prototype.valueOf),
    "[object Boolean]": call.bind(Boolean.prototype.valueOf)
  };

  /** @type {unknown[]} */
  var library = [];
  /** @type {string[]} */
  var libraryNames = [];
  var transcript = "";
  var lines = 0;
  var prints = 0;
  var objects = create(null);
  var paths = create(null);
  objects.length = 0;

  /** @type {(name: string, object: unknown) => void} */
  function know(name, object) {
    library.push(object);
    libraryNames.push(name);
  }

  /** @type {(name: string) => void} */
  function knowKin(name) {
    know(name, global[name]);
    know(name + ".prototype", global[name].prototype);
  }

  /** @type {(subject: string, value: string) => void} */
  function record(subject, value) {
    if (lines++ < MAX_LINES) transcript += subject + "\t" + value + "\n";
  }

  /** @type {(string: string) => string} */
  function escaped(string) {
    var result = "";
    var copied = 0;
    var hash = 0;
    var i;
    var code;
    for (i = 0; i < string.length; i++) {
      code = codeAt(string, i);
      if (i >= MAX_TEXT) {
        hash = (hash * 31 + code) % 2147483647;
      } else if (code < 32 || code > 126 || code === 34 || code === 92) {
        result += slice(string, copied, i) + "\\(" + code + ")";
        copied = i + 1;
      }
    }
    result += slice(string, copied, MAX_TEXT);
    return i > MAX_TEXT ? result + "...(" + i + ", " + hash + ")" : result;
  }

  /** @type {(value: unknown) => string} */
  function showPrimitive(value) {
    if (typeof value === "string") return '"' + escaped(value) + '"';
    return value === 0 && 1 / value < 0 ? "-0" : text(value);
  }

  /** @type {(value: unknown) => boolean} */
  function isObject(value) {
    return typeof value === "function" || (typeof value === "object" && value !== null);
  }

  // An object is known by the path that first reached it.
  /** @type {(value: unknown, path: string) => string} */
  function show(value, path) {
    var i;
    if (!isObject(value)) return showPrimitive(value);
    i = indexOf(library, value);
    if (i >= 0) return "<" + libraryNames[i] + ">";
    i = indexOf(objects, value);
    if (i >= 0) return "<the same as " + paths[i] + ">";
    if (objects.length < MAX_OBJECTS) {
      objects[objects.length] = value;
      paths[objects.length++] = path;
    }
    return typeof value === "function" ? "<function>" : "<object>";
  }

  /** @type {(object: object, key: string, path: string) => void} */
  function recordProperty(object, key, path) {
    var property = descriptorOf(object, key);
    var notes = "";
    // Node 4 lists keys of an arguments object that it has no descriptor for.
    if (property === undefined) return;
    if (!property.enumerable) notes += " hidden";
    if (!property.configurable) notes += " permanent";
    if (has(property, "value")) {
      record(path, show(property.value, path) + notes + (property.writable ? "" : " read-only"));
    } else {
      record(path, "<accessor>" + notes);
      record(path + " getter", show(property.get, path + " getter"));
      record(path + " setter", show(property.set, path + " setter"));
    }
  }

  // Shorter keys come first, which leaves indices as they are.
  /** @type {(keys: string[]) => any[]} */
  function sorted(keys) {
    var i;
    var at;
    var key;
    for (i = 1; i < keys.length; i++) {
      key = keys[i];
      for (at = i; at > 0; at--) {
        if (keys[at - 1].length === key.length ? keys[at - 1] < key : keys[at - 1].length < key.length) break;
        keys[at] = keys[at - 1];
      }
      keys[at] = key;
    }
    return keys;
  }

  // Elements are many, and their descriptors dear, so they are simply read.
  /** @type {(array: any, key: string, path: string) => void} */
  function recordElement(array, key, path) {
    try {
      record(path, show(array[key], path));
    } catch (_error) {
      record(path, "<accessor>");
    }
  }

  // Engines differ in the order of redefined properties, in the hidden ones of
  // functions, errors and arguments objects, and in the bits of a NaN.
  /** @type {(object: any, path: string) => void} */
  function recordObject(object, path) {
    var tag = tagOf(object);
    var isArray = slice(tag, -6) === "Array]";
    var keys = sorted(tag === "[object Object]" ? namesOf(object) : keysOf(object));
    var prototype = prototypeOf(object);
    var i;
    if (tag === "[object Array]") record(path + ".length", text(object.length));
    if (prototype !== (isArray ? arrayPrototype : objectPrototype)) {
      record(path + ".__proto__", show(prototype, path + ".__proto__"));
    }
    if (!isExtensible(object)) record(path, "<not extensible>");
    if (has(unwrap, tag)) record(path + ".valueOf()", showPrimitive(unwrap[tag](object)));
    for (i = 0; i < keys.length && lines < MAX_LINES; i++) {
      if (isArray && keys[i] === "" + (keys[i] >>> 0)) recordElement(object, keys[i], path + "[" + keys[i] + "]");
      else recordProperty(object, keys[i], path + "." + escaped(keys[i]));
    }
  }

  function print() {
    var i;
    var value;
    prints++;
    if (arguments.length === 0) record("printed line " + prints, "<empty>");
    for (i = 0; i < arguments.length; i++) {
      value = arguments[i];
      record("printed line " + prints + (i === 0 ? "" : ", value " + (i + 1)),
        showPrimitive(isObject(value) ? text(value) : value));
    }
  }

  // `ending` holds the uncaught exception, if there was one.
  /** @type {(ending: ArrayLike<unknown>) => void} */
  function recordEnding(ending) {
    var thrown;
    if (ending.length === 0) return record("the ending", "<normal>");
    thrown = ending[0];
    if (isObject(thrown) && tagOf(thrown) === "[object Error]") thrown = prototypeOf(thrown);
    return record("the ending", "<threw> " + show(thrown, "the exception"));
  }

  function finish() {
    var i;
    for (i = 0; i < objects.length; i++) recordObject(objects[i], paths[i]);
    return transcript;
  }

  // `program` takes print, console, gc and a function to call with a function
  // that gives the values of its variables, whose `names` are known.
  /** @type {Observer["runFunction"]} */
  function runFunction(program, names, collect) {
    /** @type {any} */
    var read;
    var values;
    var i;
    try {
      program(print, { log: print }, collect, function (reader) {
        read = reader;
      });
      recordEnding([]);
    } catch (error) {
      recordEnding([error]);
    }
    values = read();
    for (i = 0; i < names.length; i++) record(names[i], show(values[i], names[i]));
    return finish();
  }

  /** @type {(object: object, name: string, value: unknown) => void} */
  function provide(object, name, value) {
    define(object, name, has(object, name) ? { value: value } : { value: value, writable: true, configurable: true });
  }

  // Prepares the global scope for a script. Returns a function to call after
  // it, with its uncaught exception if it has one. `names` are the globals that
  // the script mentions.
  /** @type {Observer["watchGlobals"]} */
  function watchGlobals(names, collect) {
    var seed = 1;
    provide(global, "globalThis", global);
    provide(global, "print", print);
    provide(global, "console", { log: print });
    provide(global, "gc", collect);
    provide(Math, "random", function () {
      seed = (seed * 48271) % 2147483647;
      return seed / 2147483647;
    });
    return function () {
      var i;
      var property;
      recordEnding(arguments);
      for (i = 0; i < names.length; i++) {
        property = descriptorOf(global, names[i]);
        if (property === undefined) record(names[i], "<absent>");
        else record(names[i], has(property, "value") ? show(property.value, names[i]) : "<accessor>");
      }
      return finish();
    };
  }

  know("globalThis", global);
  know("Math", Math);
  KIN.concat(ERRORS).forEach(knowKin);
  VIEWS.concat("Float32", "Float64").forEach(function (name) {
    knowKin(name + "Array");
  });
  [record, escaped, showPrimitive, isObject, show, recordProperty, sorted, recordElement, recordObject, print, recordEnding,
    finish, runFunction, know, knowKin].forEach(function (own) {
    neverOptimize(own);
  });
  return { runFunction: runFunction, watchGlobals: watchGlobals };
}
