// Right: -0. Wrong: 0.
var a = [];
var b;
function f() {
  return [Math.min(b, 0)];
}
b = -0;
%OptimizeFunctionOnNextCall(f);
a.push(f());
