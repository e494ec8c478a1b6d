// Tells the reference what to do once a script in the global scope has ended.
/** @type {(output: (text: string) => void, finish: Finish) => void} */
function crankcaseOnExit(output, finish) {
  Object.defineProperty(globalThis, "crankcaseExit", {
    value: function () {
      output(arguments.length === 0 ? finish() : finish(arguments[0]));
    }
  });
}
