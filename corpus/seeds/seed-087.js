// crankcase: keep-code
var results = [];
var trace = 0;
function test0(v0, o0, v2, o1, v3, o2) {
  if (v0 & 1) {
    o0.y = 1;
    var v9 = o0.x === undefined;
    for (var i4 = 0; i4 < 2; i4++) {
      for (var i5 = 0; i5 < 2; i5++) {
        for (var i6 = 0; i6 < 2; i6++) {
          o0.x++;
        }
      }
    }
    v3 = v9;
    var v1 = typeof (o0.x === undefined) * ((v3 % -7 | 0) % 4 | 0) != "undefined" !== (v2 != undefined);
    v2 = v1;
  }
  for (var i0 = 0; i0 < (v0 & 3); i0++) {
    v0 += o1.y;
    for (var i1 = 0; i1 < (v3 & 3); i1++) {
      o1.y++;
    }
  }
  var v10 = 1 / o2.y;
  results.push(v10);
  for (var i2 = 0; i2 < 4; i2++) {
    var v4 = (typeof (v0 ? o1 : o1).y != "undefined") + v3;
    v3 += v4;
  }
  var v5 = o2.x + o2.y === true;
  o1.x = String.fromCharCode(14).length;
  return [v0 * -1, v2, v3, v5];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v6, o3, v7, v8) {
  var o4 = {x: v6, y: o3.x};
  record(test0(v6, o3, v7, o3, v8, o4));
}
var inputs0 = [1, -1, -12, 16, 3];
var o5 = {qa: 0, qb: 0, qc: 0, qd: 0};
o5.x = 5;
o5.pa = 0;
o5.y = 7;
var inputs1 = [o5, o5];
var inputs2 = [2, 2, 3];
var inputs3 = [-2, 2147483647];
function sweep0(count) {
  for (var i3 = 0; i3 < count; i3++) {
    run0(inputs0[i3 % inputs0.length], inputs1[i3 % inputs1.length], inputs2[i3 % inputs2.length], inputs3[i3 % inputs3.length]);
  }
}
var noop0 = Math.sqrt;
var o6 = {pa: 0, pb: 0, pc: noop0, pd: 0, pe: noop0, x: 8, y: -350621514};
var o7 = {x: 9, y: 9};
var o8 = {x: undefined, y: 456486961};
Object.defineProperty(o8, "y", {get: function () {
  return this.hidden;
}, set: function (value) {
  trace = trace * 3 + 7 & 65535;
  this.hidden = value;
  return 7;
}, enumerable: true, configurable: true});
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-1, -9, -33554432, -2147483648, -8, 35);
inputs1.push(o5);
inputs2.push(-1073741823, -0, -1, -5, -702551370, 1167892164);
inputs3.push(-2147483647, -0, -1056709732, -1);
sweep0(21);
run0(3, o6, 3, -2);
run0(-2.75, o5, -2.75, -2.75);
run0(33, o5, 3, -2);
trace = true;
trace = 2147483647;
run0(33, o5, 3, -2);
run0(-1, o5, 2, 3.4028236e+38);
run0(16777217, o5, 3, -2);
run0(-1, o5, undefined, 2147483647);
run0(-12, o7, 3, -2);
run0(1, o5, 2, 2147483647);
run0(1, o8, 3, -2);
run0(-1, o6, 2, -2);
run0(NaN, o5, NaN, NaN);
run0(undefined, o5, undefined, undefined);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(21);
run0(-1, o6, 2, -2);
