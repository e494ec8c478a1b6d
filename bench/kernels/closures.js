// Closures: captured variables, and functions passed as values.
function makeCounter(step) {
  var count = 0;
  return function (amount) {
    count = (count + amount * step) & 0xffff;
    return count;
  };
}

function fold(times, combine, start) {
  var value = start;
  for (var i = 0; i < times; i++) value = combine(value, i);
  return value;
}

function round(index) {
  var counter = makeCounter((index & 7) + 1);
  var mask = 0x3fff;
  return (
    fold(
      5000,
      function (value, i) {
        return (value + counter(i)) & mask;
      },
      index & 255
    ) % 1000
  );
}
