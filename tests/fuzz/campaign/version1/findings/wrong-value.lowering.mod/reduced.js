function f(a) {
  return a % 2 | 0;
}
f(0);
%OptimizeFunctionOnNextCall(f);
print(f(-1));
