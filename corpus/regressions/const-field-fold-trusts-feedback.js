// The reader has seen a read-only field, and is inlined for a writable one.
var fixed = Object.defineProperty({}, "x", {value: 1});
var open = {y: 0, x: 1};
function read(o) {
  return o.x;
}
read(fixed);
read(fixed);
function f() {
  return read(open);
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f();
}
%OptimizeFunctionOnNextCall(f);
print(f());
open.x = 2;
print(f());
