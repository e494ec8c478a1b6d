// Right: -0. Wrong: 0.
function f(a) {
  var b = a >>> 0;
  if (b <= 0) ;
  else print((b >> 0) % 1);
}
f();
%OptimizeFunctionOnNextCall(f);
f(-1);
