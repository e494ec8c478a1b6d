// Scoping, evaluation order and control flow: all that the bytecode compiler decides.
// A wrong answer throws. Node runs this file too.
function same(actual, expected) {
  if (String(actual) !== expected) throw new Error("expected " + expected + ", got " + actual);
}
function thrown(f) {
  try { f(); } catch (e) { return e.name; }
}

// An operand keeps its value while later operands assign to its variable.
(function (a, o, i) {
  same(a + (a = 5) + a++ + a, "17");
  a += a = 2;
  same(a, "8");
  o[i] = i = 1;
  o[i++] += i;
  same(o, "1,22");
  o.x = o = 3;
  same(o, "3");
  a = a++;
  same(a, "8");
  a = 0 || a + 1;
  a = { p: a, q: a };
  same([a.p, a.q], "9,9");
  a = function () { return "first"; };
  same(a(a = null), "first");
  switch (i) { case (i = 7, 2): same(i, "7"); break; default: same("default", ""); }
})(1, [10, 20], 0);

// An assignment that throws leaves its variable alone.
(function (a) {
  try { a = { p: null.q }; } catch (e) {}
  try { a = 2 && null.q; } catch (e) {}
  try { a = new (function () { throw 1; })(); } catch (e) {}
  same(a, "1");
})(1);

(function (text, nothing) {
  same([text++, text, ++nothing, typeof missing, 1 / -0, -"2", ~"2"], "4,5,NaN,undefined,-Infinity,-2,-3");
  same([delete text, delete missing, delete 1], "false,true,true");
})("4");

// Contexts.
(function (a) {
  var closures = [];
  for (var i = 0; i < 2; i++) {
    try { throw i; } catch (e) {
      closures.push(function () { var own = e; return function () { return ++a + ":" + own + e++; }; });
    }
  }
  same([closures[0]()(), closures[1]()(), closures[0]()(), a], "1:00,2:11,3:11,3");
  try { throw 1; } catch (v) { var v = 2; same(v, "2"); }
  same(v, "undefined");
})(0);

// A function expression's own name.
same((function f() { f = 1; f++; return typeof f; })(), "function");
same((function f() { var f; return typeof f; })(), "undefined");
same(thrown(function f() { "use strict"; (function () { f = 1; })(); }), "TypeError");

// Functions in blocks.
(function (parameter) {
  same(typeof inner, "undefined");
  { same(typeof inner, "function"); function inner() {} inner = 1; }
  same(typeof inner, "function");
  { function parameter() {} }
  same(parameter, "7");
  switch (typeof chosen) { case "undefined": function chosen() {} }
  same(typeof chosen, "function");
})(7);
same((function () { "use strict"; { function hidden() {} } return typeof hidden; })(), "undefined");
if (true) function globalBranch() {}
same(typeof globalThis.globalBranch, "function");

// Arguments.
same((function (a, b) { a = 5; arguments[1] = 6; return [arguments[0], b]; })(1, 2), "5,6");
same((function (a) { "use strict"; a = 5; return arguments[0]; })(1), "1");
same((function (a, a) { return a; })(1, 2), "2");
same((function () { var arguments; return arguments.length; })(1, 2), "2");
same((function (arguments) { return arguments; })(3), "3");
same((function () { function arguments() {} return typeof arguments; })(), "function");

// Finally blocks and labels.
(function () {
  var log = [];
  function leave(value) {
    outer: for (var i = 0; i < 3; i++) {
      try {
        try {
          if (i === 0) continue outer;
          if (value) return value;
          break outer;
        } finally { log.push("a" + i); value = value && i + 1; }
      } finally { log.push("b" + i); }
    }
    return "broke";
  }
  same([leave(0), leave(9), log.join("")], "broke,1,a0b0a1b1a0b0a1b1");
  same((function () { try { throw 1; } finally { return 2; } })(), "2");
  same((function () { try { return 1; } finally { a: try { return 2; } finally { break a; } } })(), "1");
  same(thrown(function () { try { null.p; } catch (e) { missing; } finally {} }), "ReferenceError");
})();

(function () {
  var log = "", o = { a: 1, b: 2, c: 3 }, target = {};
  for (target.key in o) { log += target.key; delete o.b; }
  for (var key = "kept" in null) log += "never";
  switch (3) { case 1: log += 1; default: log += "d"; case 2: log += 2; break; case 4: log += 4; }
  same([log, key], "acd2,kept");
  same(thrown(function () { String() = 1; }), "ReferenceError");
})();

// Literals.
(function () {
  var long = [0, , 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, , 32, , 34, , ];
  same([long.length, 1 in long, 31 in long, long[32], 33 in long, long[34]], "36,false,false,32,false,34");
  var o = { b: 1, 1.5: 2, "2": 3, get b() { return 4; }, __proto__: long, 1e21: 5 };
  same([Object.keys(o), o.b, o.length], "2,b,1.5,1e+21,4,36");
})();
