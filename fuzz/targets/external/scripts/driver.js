// Serves programs inside the engine: one JSON request a line in, and for each a
// transcript between two markers out. `host` comes from the profile's prelude.
/** @type {(host: Host, makeObserver: MakeObserver, run: Run) => void} */
function crankcaseServe(host, makeObserver, run) {
  var parse = JSON.parse;
  var line;

  /** @type {(text: string) => void} */
  function reply(text) {
    host.write("\n@crankcase ready " + text + " @crankcase end\n");
  }

  /** @type {(request: { global: boolean, forget: boolean, source: string, names: string[] }) => string} */
  function answer(request) {
    var program;
    if (request.forget && host.forget) host.forget();
    try {
      program = request.global ? request.source : host.evaluate(request.source);
    } catch (error) {
      return "the ending\t<threw> <" + Object(error).name + ".prototype>\n";
    }
    return run(host, makeObserver, program, request.names);
  }

  [reply, answer, run, makeObserver, host.write, host.readLine].forEach(function (own) {
    host.neverOptimize(own);
  });
  reply(host.newGlobal ? "many" : "one");
  for (line = host.readLine(); line !== null; line = host.readLine()) reply(answer(parse(line)));
}
