// expect events: map-
function f(array, change) {
  let sum = 0;
  for (const x of array) sum += x + change();
  for (const x of array) sum += x;
  return sum;
}
var isArmed = false;
function change() {
  if (isArmed) Object.getPrototypeOf([].values()).next = () => ({done: true});
  return 0;
}
%NeverOptimizeFunction(change);
f([0], change);
isArmed = 0;
for (let round = 0; round < 3; round++) f([1, 2, 3], change);
%OptimizeFunctionOnNextCall(f);
print(f([1, 2, 3], change));
isArmed = true;
print(f([1, 2, 3], change));
