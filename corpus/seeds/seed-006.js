// crankcase: tier=optimized assertions keep-code
var results = [];
var o0 = {x: 2};
var f0 = Math.min;
function test0(v0, v1) {
  var v2 = --o0.y;
  o0.x = f0(-1, (o0.y = Math.max(Math.round(4), (v1 = o0.x * 1, v2)), v1), v0++);
  o0.x += v1;
  var v3 = (v2 ? f0 : f0).apply(null, arguments);
  var v4 = Math.max(Math.min(v2, v1), Math.max(v1, f0(-1, (o0.y = Math.max(Math.round(4), (v1 = o0.x * 1, v2)), v1), v0++)));
  var v5 = Math.max((o0.x = Math.min(--o0.y, o0.x), v3), v3);
  o0.x = o0.x;
  return [v0, v1, v4, v5];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v6, v7) {
  record(test0(v6, v7));
}
var inputs0 = [-0.5, -1.5, 100.5, 1.5, 3.25];
var inputs1 = [0, -1073741825, -17];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(9007199254740991, -0, -1073741824, -0, 2476862158, 4000000000, 4294967297, 1073741824);
inputs1.push(1073741824, 2147483647, -2147483648, -2147483647, 2147483647, -2147483647, 1073741824, 3502568261);
sweep0(21);
delete o0.x;
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(21);
run0(-2.75, -2.75);
run0(3.25, 0);
run0(4, 0);
run0(Infinity, -17);
run0(-0.5, -0.5);
run0(undefined, undefined);
run0(-2147483648, -2147483648);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(21);
run0(-0.5, -0.5);
