// The quotients are exact in training. Rounding an inexact one is not the same as truncating it.
function f(x) {
  return [Math.floor(x / 2) | 0, Math.ceil(x / 4) | 0, Math.round(x / 8) | 0].join();
}
function g(x) {
  var box = {value: "any"};
  box.value = x / 2;
  return Math.floor(+box.value) | 0;
}
for (var i = 0; i < 3; i++) print(f(8), g(8));
%OptimizeFunctionOnNextCall(f);
%OptimizeFunctionOnNextCall(g);
print(f(-7), f(7), g(-7));
