// The field of a removed object becomes a Smi phi, so the check of the stored value has to stay.
var results = [];
function store(object, value) {
  for (var i = 0; i < 1; i++) object.x = Math.fround(value);
  return object.x;
}
function f(value) {
  results.push(store({x: 0}, value));
}
f(0);
f(0);
%OptimizeFunctionOnNextCall(f);
f(-2147483648);
print(results[2]);
