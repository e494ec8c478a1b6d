// Runs one program under the observer and returns its transcript. The program is
// a function, or the text of a script that needs a global scope of its own.
/** @type {Run} */
function crankcaseRun(host, makeObserver, program, names) {
  var evaluate;
  var finish;
  if (typeof program === "function") {
    return makeObserver(host.neverOptimize).runFunction(program, names, host.collect);
  }
  evaluate = host.newGlobal ? host.newGlobal() : host.evaluate;
  finish = evaluate("(" + makeObserver + ")")(host.neverOptimize).watchGlobals(names, host.collect);
  try {
    evaluate(program);
  } catch (error) {
    return finish(error);
  }
  return finish();
}
