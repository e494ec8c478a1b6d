// crankcase: gc-every=1
var results = [];
var g0 = -3;
function test0(o1, a0) {
  var o0 = o1;
  for (var i0 = 0; i0 < 4; i0++) {
    if (i0 === 0) %OptimizeOsr();
    g0 = a0.length;
  }
  for (var i1 = 0; i1 < 4; i1++) {
    if (i1 === 0) %OptimizeOsr();
    results.push(o1.y);
    for (var i2 = 0; i2 < 2; i2++) {
      for (var i3 = 0; i3 < 2; i3++) {
        o1.y++;
      }
    }
  }
  return o0.y;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(o2) {
  var a1 = [21, 2, 0, 1, 32, -7].slice(0);
  record(test0(o2, a1));
}
var o3 = {pa: 0, pb: 0, pc: 0, pd: 0, pe: 0, y: 8};
var o4 = {qa: 0, qb: 0, qc: 0, qd: 0};
o4.x = 3;
o4.y = 1;
var o5 = {x: 6, y: -0.5};
var o6 = {x: -2.75, y: 9};
var o7 = {x: 8};
var o8 = {x: 8, y: 100.5, pa: 0};
var inputs0 = [o3, o4, o5, o6, o7, o8];
function sweep0(count) {
  for (var i4 = 0; i4 < count; i4++) {
    run0(inputs0[i4 % inputs0.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(8);
g0 = -1e-320;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(15);
o8.y = 3;
({x: 9, y: 5}.pa = -1);
sweep0(8);
gc();
gc();
gc();
sweep0(8);
