// Escape analysis must not put the hole of a double array into a phi: a deopt would make it NaN.
function f(a, b) {
  for (var c in {x: 0}) {
    for (var d = 0; d < 1; d++) b = 0;
    a[2] = b;
  }
}
function g() {
  f([0, 0.5, ,]);
}
g();
%OptimizeFunctionOnNextCall(g);
g();

// The same where a branch stores, and where `pop` makes the hole.
function stores(flag) {
  var a = [0.5, ,];
  if (flag) a[1] = 1.5;
  %DeoptimizeNow();
  return 1 in a;
}
function pops(flag) {
  var a = [0.5, 1.5];
  if (flag) a.pop();
  %DeoptimizeNow();
  a.length = 2;
  return 1 in a;
}
[stores, pops].forEach(function (h) {
  print(h(true), h(false));
  %OptimizeFunctionOnNextCall(h);
  print(h(h === pops));
});
