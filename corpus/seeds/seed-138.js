// crankcase: keep-code
var results = [];
var o0 = {qa: 0, qb: 0, qc: 0, qd: 0};
o0.x = 1;
o0.y = 2;
function read0(object) {
  "use strict";
  return object.y;
}
%PrepareFunctionForOptimization(read0);
var h1 = {x: 3, y: 9, z: 3};
h1.__defineGetter__("x", function () {
  return 1;
});
read0(h1);
read0(h1);
function test0(v1, o1, b0) {
  "use strict";
  for (var i0 = 0; i0 < 1; i0++) {
    var v0 = o0.missing;
    v1 += v0;
  }
  var h0 = {tag: o0.z};
  h0.self = h0;
  var v2 = read0(o0);
  for (var i1 = 0; i1 < 3; i1++) {
    h0.self.tag = o1["z"];
    if (i1) {
      for (var i2 = 0; i2 < 2; i2++) {
        o1["z"] *= o1["y"] % 16;
      }
    }
  }
  return [v1, h0.self.tag, v2];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v3, b1) {
  var o2 = {x: 12, y: v3, z: v3, pa: 0};
  try {
    record(test0(v3, o2, b1));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [3, 3, 9, -2147483648];
var inputs1 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  "use strict";
  for (var i3 = 0; i3 < count; i3++) {
    run0(inputs0[i3 % inputs0.length], inputs1[i3 % inputs1.length]);
  }
}
var fuse = -1;
%PrepareFunctionForOptimization(test0);
sweep0(9);
try {
  o0.__defineGetter__("x", function () {
    if (fuse-- === 0) {
      record(o0.z);
    }
    return 0;
  });
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
fuse = 3;
sweep0(4);
inputs0.push(20, -1, -0, -3, -1073741823, -1073741824);
sweep0(21);
try {
  o0.__defineGetter__("y", function () {
    return this.hidden;
  });
} catch (e) {
  record(e.name);
}
sweep0(4);
fuse = 2;
sweep0(4);
run0(undefined, 7);
run0(-4, 7);
run0(3, 4);
run0(0, 1);
run0(-2147483648, 7);
run0(null, 5);
%ClearFunctionFeedback(test0);
%PrepareFunctionForOptimization(test0);
sweep0(6);
%OptimizeFunctionOnNextCall(test0);
sweep0(21);
run0(0, 1);
