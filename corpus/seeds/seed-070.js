var results = [];
function test0(o0, v1, v2, o1) {
  for (var i1 = 0; i1 < 4; i1++) {
    var i2 = 4;
    while (i2-- > 0) {
      var v5 = o1.x;
      var v6 = o1.x;
      var v7 = o1.x;
      results.push(v5);
      results.push(v6 | 0);
      results.push(v7);
    }
    var v0 = o0.x;
    v2 <<= 2;
  }
  o0.x = v1 + v2 - 4 - o0.x;
  o0.x = o0.x;
  o0.x = o0.x + (o0.x + o1.x);
  return v0;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(o2, v3, v4, o3) {
  record(test0(o2, v3, v4, o3));
}
var o4 = {x: 32};
var inputs0 = [o4];
var inputs1 = [22, -3, 4, -11];
var inputs2 = [3, 4, 3, 6, 7];
var proto1 = {x: 2, pa: 0};
var proto0 = Object.create(proto1);
var o5 = Object.create(proto0);
var noop0 = Math.round;
var o6 = {qa: -2, qb: 0, qc: 0, qd: 0};
o6.pa = noop0;
o6.x = 32;
var o7 = {qa: 0, qb: 0, qc: 0, qd: 0};
var o8 = {x: 4, pa: 0};
var inputs3 = [o5, o6, o7, o8];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
({}.pa = 0.5);
sweep0(5);
proto0.x = -1.5;
sweep0(5);
o4 = o6;
o7.x = 2147483647.5;
o8.x = 7;
sweep0(5);
proto0.x = undefined;
sweep0(5);
proto1.x = 6;
sweep0(5);
record(proto1.x);
sweep0(5);
o4.x = 1;
sweep0(5);
({pa: 0, x: 2}.x = 3025798771);
sweep0(5);
proto1.x = 6;
sweep0(5);
o8.x = 2;
sweep0(5);
({pa: noop0}.x = 1);
sweep0(5);
