// Deopts, collections and exceptions must find their way beneath `call`, `apply` and bound functions.
function leaf(x, cell) {
  if (x === "collect") gc();
  if (x === "throw") throw cell;
  return x + cell.weight + this.base + arguments.length;
}
var receiver = {base: 0.5};
var ways = [
  function (x) { return leaf.call(receiver, x, {weight: 1.5}) + 1; },
  function (x) { return leaf.apply(receiver, [x, {weight: 2.5}, {}]) + 1; },
  function (x) { return leaf.bind(receiver, x)({weight: 3.5}) + 1; },
  function (x) { return leaf.call.apply(leaf.bind(receiver), [null, x, {weight: 4.5}]) + 1; },
];
for (var i = 0; i < ways.length; i++) {
  var inputs = [1, 2, 3, "collect", "throw", {valueOf: function () { gc(); return 7; }}];
  for (var j = 0; j < inputs.length; j++) {
    if (j >= 2) {
      %OptimizeFunctionOnNextCall(leaf);
      %OptimizeFunctionOnNextCall(ways[i]);
    }
    try {
      print(ways[i](inputs[j]));
    } catch (thrown) {
      print(thrown.weight);
    }
  }
}

var depth = 0;
function down() {
  depth++;
  return down.apply(null, [depth]) + 1;
}
try {
  down();
} catch (e) {
  print(e.name, depth);
}
