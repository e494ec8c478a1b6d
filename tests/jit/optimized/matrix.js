// What the expressions may use, and the way in which each is tested.
var clamped = new Uint8ClampedArray(4);
var bytes = new Int8Array(4);
var shorts = new Int16Array(4);
var words = new Uint32Array(4);
var floats = new Float32Array(4);
var holey = [0.5, , 2.5, 3.5, 4.5, 5.5, 6.5];
var doubles = [0.5, 1.5, 2.5, 3.5];
var tail = "x";
var mixed = [1, 0.5, "s", true, null, undefined, {}];
var results = [];
function test(f, warmA, warmB, a, b) {
  var samples = warmA === mixed ? mixed.length : 2;
  for (var i = 0; i < samples; i++) {
    f(warmA === mixed ? mixed[i] : warmA, warmB === mixed ? mixed[i] : warmB);
  }
  %OptimizeFunctionOnNextCall(f);
  results.push(f(a, b));
  // If that deoptimized, this tests the code that wider feedback gives.
  %OptimizeFunctionOnNextCall(f);
  results.push(f(a, b));
}
%NeverOptimizeFunction(test);
