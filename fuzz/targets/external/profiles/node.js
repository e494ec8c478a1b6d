// The host functions for every version of node.
/** @type {Host} */
var crankcaseHost = (function () {
  var fs = require("fs");
  var vm = require("vm");
  /** @type {any} */
  var collect = global.gc;
  var bytes = Buffer.alloc ? Buffer.alloc(65536) : new Buffer(65536);
  // Node 4 keeps V8's traces in a buffer, which %DebugPrint flushes.
  var traces = process.execArgv.indexOf("--trace-opt") >= 0;
  var flushTraces = new Function(traces ? "%DebugPrint(0);" : "");
  /** @type {Host} */
  var host = {
    evaluate: function (source) {
      return vm.runInThisContext(source, { displayErrors: false });
    },
    neverOptimize: vm.runInThisContext("(function (f) { %NeverOptimizeFunction(f); })"),
    collect: function () {
      collect(true);
    },
    forget: function () {
      collect();
    },
    // A request is ASCII, and the next is sent only after the answer.
    readLine: function () {
      var line = "";
      /** @type {number} */
      var count;
      do {
        count = fs.readSync(0, bytes, 0, bytes.length, null);
        line += bytes.toString("ascii", 0, count);
      } while (count > 0 && bytes[count - 1] !== 10);
      return count > 0 ? line : null;
    },
    write: function (text) {
      flushTraces();
      fs.writeSync(1, text);
    }
  };
  // An older context has interceptors on its global object, and so semantics of its own.
  if (vm.constants && vm.constants.DONT_CONTEXTIFY) {
    host.newGlobal = function () {
      var context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
      return function (source) {
        return vm.runInContext(source, context, { displayErrors: false });
      };
    };
  }
  return host;
})();
