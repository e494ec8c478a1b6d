// Right: 0, 0. Wrong: 0, "0".
function f() {
  return +([] + 0);
}
function g() {
  print(f());
}
g();
%OptimizeFunctionOnNextCall(f);
g();
