// Right: 2. Wrong: 1.
var a = [];
function f(b) {
  b & 2147483648;
  for (var c = -2147483648; c - 1 < -2147483648; c++) a.push(Math.min(0, ""));
}
f();
%OptimizeFunctionOnNextCall(f);
f();
