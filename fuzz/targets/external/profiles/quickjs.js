// The host functions for QuickJS, started with --std.
/** @type {Host} */
var crankcaseHost = {
  evaluate: function (source) {
    return std.evalScript(source);
  },
  neverOptimize: function () {},
  collect: function () {
    std.gc();
  },
  readLine: function () {
    return std.in.getline();
  },
  write: function (text) {
    std.out.puts(text);
    std.out.flush();
  }
};
