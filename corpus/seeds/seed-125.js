var results = [];
function test0(o0, v0, o1, f0, v3, v6) {
  for (var i0 = 0; i0 < 4; i0++) {
    if (i0 === 0) %OptimizeOsr();
    v0 += o0.x;
    for (var i1 = 0; i1 < 2; i1++) {
      for (var i2 = 0; i2 < 2; i2++) {
        o0.x++;
      }
    }
  }
  for (var i3 = 0; i3 < 3; i3++) {
    var v1 = o0 === o1 | 0;
    var v2 = f0(o0.x, v3) | 0;
    var v4 = v2 > 0 == v0;
    var v5 = (v0 + v3) * i3;
    for (var i4 = 0; i4 < 4; i4++) {
      if (i4 === 0) %OptimizeOsr();
      results.push(o0.y);
      for (var i5 = 0; i5 < 2; i5++) {
        o0.y = v5 + v6 > v4;
      }
    }
    results.push(v1);
  }
  return [o0.y, v0];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(o2, v7, f1, v8, v9) {
  record(test0(o2, v7, o2, f1, v8, v9));
}
var noop0 = Math.sqrt;
var o3 = {x: 9, pa: noop0, pb: 0, pc: 0, y: 100.5};
o3.y = 7;
var o4 = {qa: 0, qb: 0, qc: 0, qd: 0};
o4.pa = 0;
o4.pb = 0;
o4.pc = 0;
o4.pd = 0;
o4.pe = noop0;
o4.x = 7;
var inputs0 = [o3, o4];
var inputs1 = [2, -13, -1, 1];
function f2(v10, v11) {
  var v12 = v11 > v11;
  return v12 + (v11 > v11);
}
var inputs2 = [f2];
var inputs3 = [9, 3];
var inputs4 = [-0.5, -2.75, 3.25, -2.75, -0.5];
function sweep0(count) {
  for (var i6 = 0; i6 < count; i6++) {
    run0(inputs0[i6 % inputs0.length], inputs1[i6 % inputs1.length], inputs2[i6 % inputs2.length], inputs3[i6 % inputs3.length], inputs4[i6 % inputs4.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(-4, -1, 0);
inputs3.push(0, -3, 23, -1);
inputs4.push(-0, -0.25, -1, -0);
sweep0(13);
o3.x = undefined;
sweep0(7);
