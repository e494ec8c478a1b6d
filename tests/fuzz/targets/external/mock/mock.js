// Makes node into an engine with the defects that a program asks for by name.
var fs = require("fs");
var hasBug = !process.execArgv.some(function (flag) {
  return flag === "--no-opt" || flag === "--no-turbo-inlining";
});
var warmed = false;
var crankcaseHost = {
  neverOptimize: function () {},
  collect: function () {},
  write: function (text) {
    fs.writeSync(1, "some chatter\n" + text);
  },
  readLine: function () {
    var bytes = Buffer.alloc(1 << 20);
    var count = fs.readSync(0, bytes, 0, bytes.length, null);
    return count > 0 ? bytes.toString("ascii", 0, count) : null;
  },
  evaluate: function (source) {
    if (source.includes("CRASH")) {
      fs.writeSync(2, "# Check failed: size == 17.\n");
      process.kill(process.pid, "SIGSEGV");
    }
    if (source.includes("KILL")) process.kill(process.pid, "SIGKILL");
    if (source.includes("EXIT")) {
      fs.writeSync(2, "the reason\n");
      process.exit(7);
    }
    while (source.includes("SLOW") || (hasBug && source.includes("HANG")));
    while (source.includes("BABBLE")) fs.writeSync(1, Buffer.alloc(1 << 16, "babble\n"));
    source = source.replace("1 + 1", "3");
    warmed = warmed || source.includes("WARM");
    if (hasBug && warmed) source = source.replace("y * 0", "0");
    return require("vm").runInThisContext(hasBug ? source.replace("x * 0", "0") : source);
  }
};
