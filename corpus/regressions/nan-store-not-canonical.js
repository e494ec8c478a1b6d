// A NaN with the bits of the hole goes from a typed array into double elements.
function f(floats, array) {
  array[0] = floats[0];
}
var floats = new Float64Array([0.5]);
var array = [1.5, , 2.5];
%PrepareFunctionForOptimization(f);
for (var i = 0; i < 3; i++) f(floats, array);
%OptimizeFunctionOnNextCall(f);
var words = new Int32Array(floats.buffer);
words[0] = -1;
words[1] = 0x7fffffff;
f(floats, array);
print(0 in array, array[0]);
