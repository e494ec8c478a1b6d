// A load site holds four maps.
function read(o) {
  return o.x;
}
var first = {x: 1};
print(read(first), read(first), read({a: 0, x: 2}), read({b: 0, x: 3}), read({c: 0, x: 4}));
