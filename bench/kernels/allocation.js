// Allocation: short-lived vectors, and a linked list that escapes.
function Vector(x, y) {
  this.x = x;
  this.y = y;
}
Vector.prototype.plus = function (other) {
  return new Vector((this.x + other.x) & 1023, (this.y + other.y) & 1023);
};

function walk(steps, start) {
  var path = null;
  var place = new Vector(start & 1023, 0);
  for (var i = 0; i < steps; i++) {
    place = place.plus(new Vector(i & 7, 3));
    path = { place: place, rest: path };
  }
  return path;
}

function round(index) {
  var total = 0;
  for (var node = walk(4000, index); node !== null; node = node.rest) {
    total += node.place.x ^ node.place.y;
  }
  return total % 1000;
}
