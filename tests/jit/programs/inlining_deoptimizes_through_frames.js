// A deopt two calls deep rebuilds three frames.
// expect events: 1 3 frames
function inner(x) { return x + 1; }
function middle(x) { return inner(x) * 2; }
function f(x) { return middle(x) - 3; }
for (var round = 0; round < 3; round++) {
  f(1);
}
%OptimizeFunctionOnNextCall(f);
print(f(1));
print(f("s"));
