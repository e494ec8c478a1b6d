// Right: 0. Wrong: 1.
var a;
function f() {
  Math.round({valueOf: function () {
    a = a + 1 & 1;
  }});
}
f();
f();
%OptimizeFunctionOnNextCall(f);
f();
