// crankcase: tier=baseline gc-every=2
// The stub cannot box the result, and leaves the whole shift to the runtime.
function shift(x) {
  return x >>> 0;
}
for (var i = 1; i < 8; i++) print(shift(-i));
