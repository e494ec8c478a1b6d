// Only the innermost of three loops changes the global that the outermost reads.
var counter = 0;
function f() {
  var sum = 0;
  for (var round = 0; round < 4; round++) {
    for (var i = 0; i < 3; i++) {
      sum += counter;
      for (var j = 0; j < 2; j++) {
        for (var k = 0; k < 2; k++) counter++;
      }
    }
    if (round === 1) %OptimizeOsr();
  }
  return sum;
}
%PrepareFunctionForOptimization(f);
print(f());
