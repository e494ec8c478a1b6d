// The first of three stores is out of range, where it would write in front of the view.
function f(a, i) {
  a[i - 1] = 7;
  a[i] = 8;
  a[i + 1] = 9;
}
%PrepareFunctionForOptimization(f);
for (var round = 0; round < 3; round++) {
  f(new Int32Array(4), 1);
}
%OptimizeFunctionOnNextCall(f);
var buffer = new ArrayBuffer(32);
f(new Int32Array(buffer, 8), 0);
print(new Int32Array(buffer)[1]);
