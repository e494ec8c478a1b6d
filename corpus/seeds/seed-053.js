var trace = 0;
var results = [];
function test0(v1, v2, b0) {
  var v0 = Math.max(v1, v2, v2) ? 1 : 2;
  var v3 = 1 / (Math.max(v1, v2, v2) < Math.max(v1, v2, v2));
  var v4 = Math.clz32(undefined) ? 1 : 2;
  for (var i0 = 0; i0 < 3; i0++) {
    var v5 = (b0 & 4 ? v2 > 0 : 1) | 0;
    for (var i1 = 0; i1 < 4; i1++) {
      if (i1 === 2) %OptimizeOsr();
      v1 = (b0 & 2 ? Math.clz32(25) : b0 & 2 ? undefined : 6) ? 1 : 2;
    }
    v2 += v5;
  }
  for (var i2 = 0; i2 < 4; i2++) {
    if (i2 === 2) %OptimizeOsr();
    var v6 = b0 & 1 ? Math.max(v2, 3) - (Math.max(v1, v2, v2) > Math.max(v1, v2, v2)) : trace++ % 3 ? Math.clz32(undefined) : 8;
    results.push(v6);
  }
  return [v1, v2, v0, v3, v4, !v2];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v7, v8, b1) {
  record(test0(v7, v8, b1));
}
var inputs0 = [6, 6, 6, 6, 5];
var inputs1 = [847785495, 4];
var inputs2 = [7, 0, 5, 2, 6, 1, 3];
function sweep0(count) {
  for (var i3 = 0; i3 < count; i3++) {
    run0(inputs0[i3 % inputs0.length], inputs1[i3 % inputs1.length], inputs2[i3 % inputs2.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-1, -6, -3, 12);
inputs1.push(-1205381693, -2147483648, 1073741824, -1073741825);
sweep0(13);
inputs0.push(-1, 658513818);
inputs1.push(-205632302, -1073741825, -2147483648);
sweep0(17);
run0(-8, 847785495, 7);
run0(6, 4, 6);
run0(6, 3539647945, 1);
run0(6, 847785495, 3);
run0(-240920695, -240920695, 3);
run0(6, 4, 3);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(17);
run0(6, 4, 3);
