// crankcase: tier=optimized
var results = [];
var g0;
var fuse = -1;
var hook0 = {valueOf: function () {
  if (fuse-- === 0) {
    g0 = 2.5;
  }
  return undefined;
}};
function test0(o0, v0, v1, o1, o2) {
  for (var i0 = 0; i0 < 3; i0++) {
    if (i0 === 0) %OptimizeOsr();
    results.push(g0);
    g0++;
  }
  for (var i1 = 0; i1 < 4; i1++) {
    if (i1 === 0) %OptimizeOsr();
    g0 += o0.y;
    for (var i2 = 0; i2 < 2; i2++) {
      for (var i3 = 0; i3 < 2; i3++) {
        o0.y++;
      }
    }
  }
  for (var i4 = 0; i4 < 3; i4++) {
    if (i4 === 2) %OptimizeOsr();
    v0 = o0.x;
    o0.x += (!!!-2 ? o1 : o1).x;
  }
  if (g0 !== g0) {
    (o2.x == undefined ? o1 : o0).y > hook0;
  }
  o2.y = -2.75;
  for (var i5 = 0; i5 < 2; i5++) {
    o2.y = -3;
    o2 = {x: i5, pa: 0, y: v0};
  }
  for (var i6 = 0; i6 < 3; i6++) {
    if (i6 === 0) %OptimizeOsr();
    v0 += o2.x;
    for (var i7 = 0; i7 < 2; i7++) {
      for (var i8 = 0; i8 < 2; i8++) {
        o2.x++;
      }
    }
  }
  o2.x = v0;
  return [v0, o2.x];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(o3, v2, v3) {
  record(test0(o3, v2, v3, o3, o3));
}
var o4 = {x: 8, y: hook0};
var o5 = {x: 5, y: 8};
var o6 = {x: 6, y: 2};
var noop0 = Math.sqrt;
var o7 = {y: 3, pa: 0, pb: noop0, pc: 0, pd: 0, pe: noop0, x: 5};
var inputs0 = [o4, o5, o6, o7];
var inputs1 = [4, 3];
var inputs2 = [8, 1, 8];
function sweep0(count) {
  for (var i9 = 0; i9 < count; i9++) {
    run0(inputs0[i9 % inputs0.length], inputs1[i9 % inputs1.length], inputs2[i9 % inputs2.length]);
  }
}
var o8 = {pa: noop0, y: 2, x: 3052847780};
var o9 = {x: -3, y: -1073741825, pa: 0};
%PrepareFunctionForOptimization(test0);
sweep0(6);
%PrepareFunctionForOptimization(test0);
for (var i10 = 0; i10 < 4; i10++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  sweep0(6);
}
({x: 8, y: 5}.x = hook0);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0(o8, 3, 1);
run0(o4, -1073741824, 1);
o8.x = 3;
fuse = -0;
run0(o4, -1073741824, 1);
run0(o9, 3, 8);
run0(o4, 3, 1);
