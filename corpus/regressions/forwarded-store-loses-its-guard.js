// crankcase: assertions
// The out-of-line store of `fresh` is known, but the arm for the other map must not read a Smi from it.
var current = 0;
function read() {
  return current.z;
}
function f(fresh) {
  fresh.z = undefined * 0;
  read();
  for (var i = 0; i < 4; i++) {
    current = fresh;
    [].push(read());
  }
}
function repeat(count) {
  for (var i = 0; i < count; i++) f({x: 0});
}
var other = {q: 0};
other.z = 0;
repeat(19);
current = other;
repeat(4);
current.y = 0;
repeat(4);
