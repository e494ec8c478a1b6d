// Right: 0. Wrong: Infinity.
var a = 1;
for (var b = 0; b < 2; b++) {
  %OptimizeOsr();
  a | Infinity;
  a = 0 - ((0 - a) % a ^ 0);
}
