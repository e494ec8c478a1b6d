// Both fields lie at one offset, but the first is on a prototype.
var parent = {x: 1};
var child = Object.create(parent);
var owner = {x: 2};
function read(o) {
  return o.x;
}
%PrepareFunctionForOptimization(read);
print(read(child), read(child), read(owner));
%OptimizeFunctionOnNextCall(read);
print(read(child), read(owner));
