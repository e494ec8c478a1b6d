// Loads and stores of every kind of elements, inside and outside the bounds.
function load(a, i) { return a[i]; }
function store(a, i, value) { a[i] = value; }

var makers = [
  function () { return [1, 2, 3]; },
  function () { return [1, , 3]; },
  function () { return [0.5, 2, 3]; },
  function () { return [0.5, , 3]; },
  function () { return ["a", 2, 3]; },
  function () { return ["a", , 3]; },
  function () { return {0: 1, 2: 3}; },
  function () { return Object.freeze([1, 2]); },
  function () { return "a\u20ac" + "c"; },
  function () { return (function () { return arguments; })(1, 2); },
  function () { return (function (a) { return arguments; })(1, 2); },
];
[
  Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array,
  Float32Array, Float64Array,
].forEach(function (Type) {
  makers.push(function () { return new Type(5).subarray(2); });
});

var values = [7, -1, 300, 1.5, -0, NaN, 0x80000000, 4e9, 1e20, "8", undefined];
makers.forEach(function (make) {
  values.forEach(function (value) {
    %ClearFunctionFeedback(load);
    %ClearFunctionFeedback(store);
    for (var round = 0; round < 2; round++) {
      var a = make();
      [0, 1, 3, 4, 5, -1, 9].forEach(function (index) {
        var before = load(a, index);
        store(a, index, value);
        print(before, load(a, index), a.length);
      });
    }
  });
});

// A store that may append must still notice a setter on the prototype.
var grown = [];
%ClearFunctionFeedback(store);
for (var i = 0; i < 2; i++) store(grown, i, i);
Object.defineProperty(Array.prototype, "2", {set: function (value) { print("set", value); }});
store(grown, 2, 5);
print(grown.length);
