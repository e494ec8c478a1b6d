// Right: no exception. Wrong: a TypeError.
var a;
function f() {
  (0 ? "" : String.fromCharCode(0)).y;
  Math.sqrt(a);
}
function g(b) {
  for (var c = 0; c < b; c++) f();
}
g(2);
a = true;
%OptimizeFunctionOnNextCall(f);
g(1);
