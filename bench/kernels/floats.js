// Float arrays: heat spreading along a rod.
var size = 1000;
var rod = new Float64Array(size);
var next = new Float64Array(size);

function diffuse(from, to) {
  var total = 0;
  for (var i = 1; i < from.length - 1; i++) {
    to[i] = from[i] + 0.25 * (from[i - 1] - 2 * from[i] + from[i + 1]);
    total += to[i];
  }
  return total;
}

function round(index) {
  for (var i = 0; i < size; i++) rod[i] = (i + index) % 17 + 0.5;
  var total = 0;
  for (var step = 0; step < 5; step++) total += diffuse(rod, next) + diffuse(next, rod);
  return Math.floor(total) % 1000;
}
