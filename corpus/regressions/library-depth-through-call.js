// The limit on library depth must be reached at the same point whether or not `call` is inlined.
var calls = 0;
var nest = "";
function inner() {
  calls++;
}
var box = {
  toString: function () {
    inner.call(null);
    return "" + nest;
  },
};
box.toString();
box.toString();
%OptimizeFunctionOnNextCall(box.toString);
box.toString();
nest = box;
for (var layers = 1; layers <= 4; layers++) {
  nest = {toString: String.bind(null, nest)};
  if (layers < 3) continue;
  calls = 0;
  try {
    box.toString();
  } catch (e) {
    print(e.name, calls);
  }
}
