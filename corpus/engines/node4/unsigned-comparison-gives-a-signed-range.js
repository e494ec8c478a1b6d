// Right: -0. Wrong: 0.
function f(a) {
  if (a >>> 0 < 0) ;
  else print((a >>> 0 >> 0) % 1);
}
f();
%OptimizeFunctionOnNextCall(f);
f(2147483648);
