// Both operands of the shift become one constant, which the allocator then holds in a register.
function f() {
  return (0.5 ? 1 : 0) << 1;
}
%OptimizeFunctionOnNextCall(f);
print(f());
