/*---
flags: [noStrict]
---*/
// A sloppy function's arguments object aliases its parameters until an element is redefined.
(function (a, b, c) {
  a = 10;
  arguments[1] = 20;
  c = 30;
  assert.sameValue([arguments[0], b, arguments[2], arguments.length].join(), "10,20,,2");
  Object.defineProperty(arguments, 0, { writable: false });
  a = 11;
  assert.sameValue(arguments[0], 10);
  delete arguments[1];
  arguments[1] = 21;
  assert.sameValue(b, 20);
})(1, 2);

(function (a, a) {
  arguments[0] = "first";
  assert.sameValue(a, 2);
  arguments[1] = "second";
  assert.sameValue(a, "second");
})(1, 2);

(function (a) {
  "use strict";
  var args = arguments;
  a = 2;
  assert.sameValue(args[0], 1);
  assert.throws(TypeError, function () { return args.callee; });
})(1);

// The library reads an aliased element from its parameter.
(function (a, b) {
  a = "changed";
  assert.sameValue(Array.prototype.join.call(arguments), "changed,2,3");
  assert.sameValue(Array.prototype.slice.call(arguments)[0], "changed");
  assert.sameValue(String.apply(null, arguments), "changed");
})(1, 2, 3);
