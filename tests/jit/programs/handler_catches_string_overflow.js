// Inside a `try` range, a concatenation deoptimizes before it can throw.
// expect hir: CompareInt32; Check; StringAdd
// expect events: out-of-bounds
function f(s) {
  try { return s + s; } catch (e) { return e.name; }
}
f("a"); f("b");
var text = "x";
for (var i = 0; i < 28; i++) text += text;
%OptimizeFunctionOnNextCall(f);
print(f("c"), f(text));
text = null;
