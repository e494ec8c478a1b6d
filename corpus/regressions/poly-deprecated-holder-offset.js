// A sibling turns a method into data, and the prototype migrates after the compilation.
function method() {}
function make() {
  return {m: method, x: "x", y: "y"};
}
var parent = make();
var sibling = make();
var child = Object.create(parent);
function f(o, read) {
  return read ? o.y : 0;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(child, true);
}
%OptimizeFunctionOnNextCall(f);
sibling.m = 1;
f(child, false);
parent.x;
print(f(child, true));
