// crankcase: keep-code
var results = [];
function method0(v4, v5) {
  this.z = v4;
  return 0;
}
var o0 = Object.create(null);
o0.m = method0;
o0.x = 3;
o0.y = 1.5;
o0.z = 2;
var o1 = Object.create(null);
o1.m = method0;
o1.x = 7;
o1.z = 8;
function test0(v1, b0) {
  var v0 = v1 & 1;
  var v3 = o0.y;
  if (b0 & 4) {
    o1.z *= v0 + -0;
  } else {
    o0.y++;
  }
  var v6 = o0.y;
  var v7 = (v0 / 0 | 0) * o0.x;
  var v8 = Infinity & -1 | 0;
  var v9 = v3 - o1.z | 0;
  var v10 = v3 + -1073741825 - (v0 / 0 | 0) | 0;
  return [v0, v6, v7, v8, v9, v10];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v11, b1) {
  record(test0(v11, b1));
}
var inputs0 = [-1073741824, -684401270, 3, -1, 1];
var inputs1 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
var o2 = {x: 4, y: -0.5, z: 2.5, pa: 0, m: method0};
%PrepareFunctionForOptimization(test0);
sweep0(9);
o1 = o2;
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-2147483648, -2147483647, -0, -1, -16, -729930922);
sweep0(23);
delete o1.y;
({x: 8, y: 0.5, z: 100.5, m: method0}.pa = 100.5);
sweep0(5);
run0(3, 4);
run0(1, 5);
run0(645397872, 3);
run0(-684401270, 0);
run0(-1073741824, 5);
run0(-1073741824, 7);
run0(-1073741824, 7);
run0(100.5, 6);
run0(3, 2);
run0(-684401270, 6);
run0(-0, 7);
run0(null, 5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(23);
run0(-684401270, 6);
