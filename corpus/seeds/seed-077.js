// crankcase: keep-code
var trace = 0;
var results = [];
var a0 = [3.25, -1.5, 0.5, 0.1, 1.5, 0.1];
var k0 = 3;
function test0(v0, v1) {
  for (var i0 = 0; i0 < a0.length && i0 < 5; i0++) {
    a0[i0 + 1] = 2.5;
    for (var i3 = 0; i3 < 2; i3++) {
      var v2 = (a0[k0] && a0[1 + i0]) * a0[i0];
    }
    var v3 = arguments[k0];
    var v4 = 0;
    v1 = v2;
    v0 = v3;
    v1 += v1;
  }
  var v5 = (trace++ % 3 ? 28 : 7) + a0[a0.length];
  var a1 = [a0[k0 - 2], ,];
  var a2 = [, , v5];
  for (var i1 = 0; i1 < 3; i1++) {
    var v6 = (String.fromCharCode(arguments[1]) + i1).charCodeAt(k0 - 2);
    var v7 = arguments[0] * v6;
    var v8 = arguments[2] | 0;
    v0 = v7;
    v1 = v8;
  }
  var h0 = {tag: v0};
  h0.self = h0;
  return [v0, v1, v5, results.push(a1), a2[0], h0.self.tag];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v9, v10) {
  record(test0(v9, v10));
}
var inputs0 = [-0.5, -(-0), -2.75, -1.5, 100.5];
var inputs1 = [1, 6, 2, 1];
function sweep0(count) {
  for (var i2 = 0; i2 < count; i2++) {
    run0(inputs0[i2 % inputs0.length], inputs1[i2 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-4503599627370497, 0, -0, 4294967295, -2147483648.5, Infinity, 0.49999999999999994, 3);
inputs1.push(-1073741823, -1, -0, -0, 1);
sweep0(21);
k0 = 5;
k0 = 7;
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(21);
a0[2] = "a";
k0 = 9;
Object.setPrototypeOf(a0, [1, -2, 38, 3, -1, 2, -1]);
sweep0(5);
run0(-0.5, -9);
run0(-1.5, undefined);
run0("b", 1);
run0(-0, -0);
run0("4294967295", 6);
run0(-2.75, "abc");
run0(-0, -0);
run0(NaN, NaN);
run0(NaN, NaN);
run0(undefined, undefined);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(21);
run0(NaN, NaN);
