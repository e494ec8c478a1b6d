// crankcase: keep-code
var results = [];
function test0(s0) {
  "use strict";
  var i0 = 3;
  while (i0-- > 0) {
    var v0 = Math.fround(i0);
    s0 += "b";
    results.push(v0);
  }
  var v1 = Math.max((typeof x).length, 100.5);
  var v2 = ~~Math.clz32((typeof x).length);
  return [s0, v1, v2];
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(s1) {
  try {
    record(test0(s1));
  } catch (e) {
    record(e.name);
    x = -3;
  }
}
var inputs0 = [""];
function sweep0(count) {
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(4);
gc();
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(16);
try {
  delete x;
} catch (e) {
  record(e.name);
  x = 2;
}
try {
  delete x;
} catch (e) {
  record(e.name);
  x = -1;
}
try {
  globalThis.__defineGetter__("x", function () {
    return this.hidden;
  });
} catch (e) {
  record(e.name);
  x = -3;
}
sweep0(2);
run0("\u0000");
run0("-1");
run0("-1");
run0("4294967295" + "4294967295");
run0("\u0000");
run0("-1");
run0("-1");
run0("b" + "4294967295");
run0("0");
run0("NaN");
