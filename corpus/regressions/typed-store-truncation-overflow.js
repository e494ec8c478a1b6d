// A number beyond the int32 range is stored in a byte array.
function f(bytes, x) {
  bytes[0] = x * 1.5;
}
var bytes = new Uint8Array(1);
%PrepareFunctionForOptimization(f);
for (var i = 0; i < 3; i++) f(bytes, 1.5);
%OptimizeFunctionOnNextCall(f);
f(bytes, 4000000002);
print(bytes[0]);
