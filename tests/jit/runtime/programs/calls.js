// Calls with too few and too many arguments, constructors, and exceptions across the host's frames.
function three(a, b, c) { return [a, b, c, arguments.length].join(); }
function Point(x) { this.x = x; }
function Replaced() { return [1]; }
function call(f) { return f(1, 2); }
function construct(F) { return new F(2); }

var getter = Object.getOwnPropertyDescriptor({get x() { return 1; }}, "x").get;
var callees = [three, Point, Replaced, Array, Point.bind(null), Math.max, getter, null, 1, {}];
callees.forEach(function (first) {
  callees.forEach(function (second) {
    %ClearFunctionFeedback(call);
    %ClearFunctionFeedback(construct);
    [first, first, second, first].forEach(function (f) {
      try {
        print(call(f), construct(f));
      } catch (error) {
        print(error.name);
      }
    });
  });
});
print(three(), three(1), three(1, 2, 3, 4, 5));

for (var i = 0; i < 4; i++) {
  if (i == 2) Point.prototype = {changed: true};
  if (i == 3) Point.prototype = 5;
  print(new Point(i).changed);
}

function nest(depth) {
  var kept = [depth + 0.5];
  try {
    if (depth == 0) throw kept;
    return {valueOf: function () { return [depth - 1].map(nest); }} * 2;
  } catch (thrown) {
    if (depth % 3) throw thrown;
    throw thrown.concat(kept);
  } finally {
    print(kept);
  }
}
try {
  nest(7);
} catch (thrown) {
  print(thrown);
}

function counter(start) {
  return function () {
    return function () { return start += 0.5; }();
  };
}
var next = counter(1);
for (i = 0; i < 600; i++) next();
print(next());
