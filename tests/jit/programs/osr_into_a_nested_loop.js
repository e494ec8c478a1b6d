// OSR enters the inner loop, and the outer loop goes on in optimized code.
// expect events: 1 OSR into
// expect hir/builder: OsrValue
function f() {
  var sum = 0;
  for (var i = 0; i < 4; i++) {
    for (var j = 0; j < 4; j++) {
      sum += i * j;
      if (i === 1 && j === 1) %OptimizeOsr();
    }
  }
  return sum;
}
print(f());
