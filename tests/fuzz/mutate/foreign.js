// A seed in a style that the generator never writes.
function Point(left, top) {
  this.left = left;
  this.top = top;
}
function area(corner, widths, column) {
  var width = widths[column] - corner.left;
  var total = 0;
  for (var row = 0; row < 3; row++) {
    if (width > row) total += width * corner.top;
  }
  return total / 2;
}
var origin = new Point(1, 2);
var sizes = [4, 5, 6];
print(area(origin, sizes, 0));
print(area({ left: 2, top: 3 }, sizes, 1));
%OptimizeFunctionOnNextCall(area);
print(area(origin, sizes, 2));
