// Two conversions of one value, typed differently, merge above a phi of Smis.
function f(a) {
  return a.y;
}
f(0);
f(0);
function g() {
  var b = f({y: 0});
  +b;
  for (var c = 0; c < 1; c++) b = 0;
  return [b];
}
for (var d = 0; d < 3; d++) {
  %OptimizeFunctionOnNextCall(g);
  g();
}
