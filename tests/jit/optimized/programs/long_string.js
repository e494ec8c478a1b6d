// An optimized concatenation passes the longest length that a string may have.
function twice(text) {
  return text + text;
}
%PrepareFunctionForOptimization(twice);
twice("a");
twice("b");
%OptimizeFunctionOnNextCall(twice);
(function () {
  var text = "0123456789abcdef";
  try {
    for (var i = 0; i < 40; i++) text = twice(text);
  } catch (e) {
    print(e.name, text.length);
  }
})();
