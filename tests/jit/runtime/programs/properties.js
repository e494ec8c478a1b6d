// Every named handler, at sites with one map, with several, and with too many.
function load(o) { return o.x; }
function length(o) { return o.length; }
function store(o, value) { o.x = value; }

function method() {}
function outOfLine(value) {
  var o = {};
  o.a = o.b = o.c = o.d = o.e = 0;
  if (arguments.length) o.x = value;
  return o;
}
function deep(o, depth) { return depth ? deep(Object.create(o), depth - 1) : o; }
var accessor = {get x() { return this.y; }, set x(value) { this.y = value; }};
var parents = [{x: 1}, {p: 0, x: 1.5}, outOfLine(2.5), {q: 0, x: method}, accessor];
var heirs = parents.concat(deep(parents[0], 3), deep(parents[0], 20), Object.freeze({x: 4}));

var makers = [
  function () { return {s: 0, x: 1}; },
  function () { return {d: 0, x: 1.5}; },
  function () { return {h: 0, x: "text"}; },
  function () { return {m: 0, x: method}; },
  function () { return outOfLine(1); },
  function () { return outOfLine(); },
  function () { return {}; },
  function () { return Object.preventExtensions({}); },
  function () { return [1, 2]; },
  function () { return new Int8Array(3); },
  function () { return new String("wrapped"); },
  function () { return "te" + "xt"; },
  function () { return 1; },
  function () { return 1.5; },
  function () { return true; },
].concat(heirs.map(function (parent) {
  return function () { return Object.create(parent); };
}));

function exercise(make) {
  [2, method, 2.5, "other"].forEach(function (value) {
    for (var i = 0; i < 3; i++) {
      var o = make();
      var before = load(o);
      store(o, value);
      print(typeof before, before > 1, typeof load(o), load(o) === value, length(o));
    }
  });
}

makers.forEach(function (make) {
  %ClearFunctionFeedback(load);
  %ClearFunctionFeedback(length);
  %ClearFunctionFeedback(store);
  exercise(make);
});
makers.forEach(exercise);
Object.prototype.x = "everywhere";
Object.setPrototypeOf(parents[0], accessor);
delete parents[0].x;
makers.forEach(exercise);
