// crankcase: keep-code
var results = [];
var trace = 0;
function test0(v1, v2, v5, C0) {
  var v0 = 3.25 & 2147483647 | v1;
  v1 |= v2;
  var v3 = v0 | 3.25 & 2147483647;
  var v4 = v3 << (v3 << -0.5 | v5);
  var v6 = 1 / (new C0(v0, -1.5).x >> v1 << 32 >> 32);
  var v7 = v3 << (v3 << -0.5 | v5);
  return v1 - v0 + v4 - v6 ^ v7;
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v8, v9, v10, C1) {
  record(test0(v8, v9, v10, C1));
}
var inputs0 = [-0.5, -1.5, 1.5, -1.5, 0.5];
var inputs1 = [7, 8, 2, 3];
var inputs2 = [-3, 4, 0];
function C2(v11, v12) {
  this.x = v12;
  this.y = -1;
}
var inputs3 = [C2];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length]);
  }
}
function C3(v13, v14) {
  this.x = 13;
  this.y = v14;
}
function C4(v15, v16) {
  this.x = -(-3) | 0;
  if (trace++ % 3) return {x: 0, pa: 0.5};
  return 2;
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(1e-7, -0, -2147483647, 0.49999999999999994, -0, 576460752303424900, 4503599627370497, 5e-324);
inputs1.push(1073741823, 262143, -2, -6, -9, -1073741823, -1073741824, 1);
inputs2.push(-0, 0, -4, 15445, 2134849976, 14533494);
sweep0(21);
new C2(6, 4).x = undefined;
%DeoptimizeFunction(test0);
sweep0(5);
new C2(8, 3).y = -2.75;
%DeoptimizeFunction(test0);
sweep0(5);
run0(-1.5, 2, undefined, C2);
run0(-0.5, 7, -3, C3);
run0(0.5, 2, -3, C4);
run0(4503599627370497, 3, -3, C2);
run0(undefined, undefined, undefined, C2);
run0(undefined, undefined, undefined, C2);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(21);
run0(4503599627370497, 3, -3, C2);
