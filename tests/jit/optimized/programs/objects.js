// crankcase: gc-every=3 assertions
// Polymorphic loads, growing and changing arrays, calls and OSR, with objects that keep moving.
function read(o) {
  return o.x;
}
function readAny(o) {
  return o.x;
}
function append(array, value) {
  array[array.length] = value;
}
function construct(Maker, value) {
  return new Maker(value);
}
function First(value) {
  this.value = value;
}
function Second(value) {
  this.other = value;
}
function count() {
  return arguments;
}
function sumHoley(array) {
  var sum = 0;
  for (var i = 0; i < array.length; i++) {
    if (array[i] !== undefined) sum += array[i];
  }
  return sum;
}
var shapes = [{x: 1}, {a: 0, x: "s"}, {a: 0, b: 0, x: {}}, {a: 0, b: 0, c: 0, x: 4}];
var getter = {get x() {
  return 7;
}};
for (var round = 0; round < 200; round++) {
  try {
    print(read(shapes[round % 3]), readAny(round % 7 ? shapes[round % 3] : round % 2 ? getter : "s"));
    var array = [round];
    for (var i = 0; i < 3; i++) append(array, round % 2 ? i : 0.5);
    print(array, construct(round % 2 ? First : Second, array).value, count(1, round).length);
    print(sumHoley([0.5, , round]));
  } finally {
    shapes[0].x = round;
  }
}
function spin(limit) {
  var kept = {total: 0.5};
  for (var i = 0; i < limit; i++) kept = {total: kept.total + i, previous: kept.total};
  return kept;
}
print(spin(500).total);
