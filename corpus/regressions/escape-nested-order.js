// Two removed objects share a third, and a deopt brings them back.
function f(x) {
  var shared = {value: 1};
  var left = {child: shared, tag: 2};
  var right = {child: shared, tag: 3};
  var sum = x + 1;
  return sum + left.tag + right.tag + left.child.value + right.child.value;
}
%PrepareFunctionForOptimization(f);
for (var i = 0; i < 3; i++) f(i);
%OptimizeFunctionOnNextCall(f);
print(f(1), f("a"));
