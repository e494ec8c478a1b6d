// Every operator on every pair of values. A pair runs twice from cleared feedback, so the second
// run takes the emitted path, and then the next pair must miss exactly if it widens the feedback.
var object = {valueOf: function () { return 3; }};
var values = [
  0, -0, 1, -1, 4, 31, 0x3fffffff, -0x40000000, 0x40000000, -0x80000000, 0xffffffff, 0.5, -1e21,
  NaN, undefined, null, true, "", "4", "4" + "", "ab" + "c", "abc", object,
];
var operators = [
  function (a, b) { return [a + b, a - b, a * b, a / b, a % b, +a]; },
  function (a, b) { return [a & b, a | b, a ^ b, a << b, a >> b, a >>> b]; },
  function (a, b) { return [a == b, a != b, a === b, a !== b, a < b, a > b, a <= b, a >= b]; },
  function (a, b) { return [!a, a ? 1 : 2, a || b, a && b, typeof a]; },
];
operators.forEach(function (operate) {
  for (var i = 0; i < values.length; i++) {
    for (var j = 0; j < values.length; j++) {
      print.apply(null, operate(values[i], values[j]));
      %ClearFunctionFeedback(operate);
      operate(values[i], values[j]);
      print.apply(null, operate(values[i], values[j]));
    }
  }
});
