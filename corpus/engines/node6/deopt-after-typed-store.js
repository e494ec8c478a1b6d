// Right: 0. Wrong: 0.1.
function f() {
  var a = (new Uint32Array(2)[1] = 0.1) & 0;
  %DeoptimizeNow();
  return a;
}
f();
%OptimizeFunctionOnNextCall(f);
print(f());
