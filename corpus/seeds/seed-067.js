var results = [];
var s0 = "ab";
var a0 = [-2, -2, 0, -3, -3, null];
Object.defineProperty(a0, 0, {get: function () {
  return this.hidden;
}, set: function (value) {
  this.hidden = value;
}, configurable: true});
var o0 = [1, 2];
o0.x = 2;
o0.y = -2.75;
function test0(b0, v1) {
  var v0 = b0 & 2 ? v1 >>> 0 >>> 0 >>> 0 : 9;
  var v7 = a0.concat(a0[2]).length + (0 + v0);
  var v8 = a0.concat(v0).length - v7;
  var v9 = (a0.shift(), 9223372036854775000) + a0[a0.length - 1];
  var v10 = a0[o0.x * -1 - 0] | 0;
  results.push(v8);
  results.push(v9);
  v0 = v10;
  var v2 = (b0 & 2 ? v1 >>> 0 >>> 0 >>> 0 : 9) >>> 0;
  v1 += v1 >>> 0;
  if (s0 + s0 !== (v0 & 1 ? s0 : s0)) {
    b0 = s0;
  } else {
    var v3 = (b0 & 4 ? (v1 & 1 && 2333753760 >>> 31 != 0 ? v2 : v1) >>> 0 : 6) + 2 >>> 0;
  }
  var v4 = ((v2 >>> 0) + 11 >>> 3) + 37 >>> 0;
  var v5 = b0 & 4 ? v1 >>> 24 : 4;
  return ((v1 ^ v0 ^ v2 ^ v3 >>> 0) - v4 ^ v5) + (-1 >>> 1 & (b0 & 2 ? (b0 & 4 ? (v1 & 1 && 2333753760 >>> 31 != 0 ? v2 : v1) >>> 0 : 6) + 2 >>> 0 : 3));
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(b1, v6) {
  record(test0(b1, v6));
}
var inputs0 = [7, 0, "ab", 5, 2, 6, 1, 3];
var inputs1 = [-2147483648, -2147483648];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(-2147483648, 1073741824);
sweep0(16);
for (var i1 = 0; i1 < 4; i1++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  run0(3, -2147483648);
}
inputs1.push(-2147483647, -2147483648);
sweep0(21);
run0(0, -2147483648);
run0(3, -2147483648);
run0(3, -85635652);
