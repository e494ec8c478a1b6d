// A site that has made only empty arrays makes a longer one, whose elements are holes.
function make(n) {
  return new Array(n);
}
function second(array) {
  return array[1];
}
make(0);
second([1, 2]);
print(second(make(3)));
