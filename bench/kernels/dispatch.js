// Polymorphic dispatch: three shapes behind one call site.
function Square(side) {
  this.side = side;
}
Square.prototype.area = function () {
  return this.side * this.side;
};

function Rectangle(width, height) {
  this.width = width;
  this.height = height;
}
Rectangle.prototype.area = function () {
  return this.width * this.height;
};

function Triangle(base, height) {
  this.base = base;
  this.height = height;
}
Triangle.prototype.area = function () {
  return (this.base * this.height) >> 1;
};

var shapes = [];
for (var n = 0; n < 333; n++) shapes.push(new Square(n), new Rectangle(n, 3), new Triangle(7, n));

function totalArea(list) {
  var total = 0;
  for (var i = 0; i < list.length; i++) total = (total + list[i].area()) & 0xfffff;
  return total;
}

function round(index) {
  var total = index;
  for (var pass = 0; pass < 10; pass++) total += totalArea(shapes);
  return total % 1000;
}
