// crankcase: assertions keep-code
var results = [];
var trace = 0;
function helper0(v1) {
  return v1;
}
%PrepareFunctionForOptimization(helper0);
function read0(object) {
  return object.x;
}
%PrepareFunctionForOptimization(read0);
var h0 = {x: 7, y: 32};
h0.__defineGetter__("y", function () {
  return 1;
});
read0(h0);
read0(h0);
function helper1(o1) {
  var v5 = read0(o1);
  return v5;
}
%PrepareFunctionForOptimization(helper1);
var o2 = {x: 8, y: 7};
Object.defineProperty(o2, "y", {get: function () {
  return this.hidden;
}, set: function (value) {
  this.hidden = value;
}, enumerable: true, configurable: true});
function helper2() {
  var v8 = read0(o2);
  o2.x = o2.x;
  return v8;
}
%PrepareFunctionForOptimization(helper2);
function read1(object) {
  return object.x;
}
%PrepareFunctionForOptimization(read1);
var h1 = {};
read1(h1);
read1(h1);
function test0(o0, v2, o3) {
  var v0 = helper0(o0.x) + v2;
  var v3 = helper0(trace);
  for (var i1 = 0; i1 < 3; i1++) {
    var v4 = helper0(o2.x) * v3;
    helper1(trace - read1(o2));
  }
  var v6 = read0(o0);
  var v7 = read0(o2);
  v3 = helper2() ? 1 : 2;
  var v9 = v0;
  o3.y = o2.x;
  o3.x = helper2();
  var v10 = read0(o3);
  return [v3, v4, v6, v7, v9, v10, v7];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(o4, v11, o5) {
  record(test0(o4, v11, o5));
}
var o6 = {x: 6, y: 7};
var o7 = {};
o7.x = 1;
o7.y = 2;
var o8 = {x: -1, y: 9};
var inputs0 = [o2, o6, o6, o7, o8];
var inputs1 = [16, 2147483647, 4, 2100485606, 128];
var inputs2 = [o8];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
var o9 = {qa: 0, qb: 0, qc: 0, qd: 0};
o9.x = 3;
o9.y = 7;
var o10 = {y: 5};
var o11 = {x: 3, y: 128};
var o12 = {y: -2147483648, pa: 0};
var o13 = {x: 9};
%PrepareFunctionForOptimization(test0);
sweep0(7);
Object.defineProperty(o8, "y", {get: function () {
  trace = trace * 3 + 4 & 65535;
  return ++trace;
}, set: function (value) {
  this.hidden = value;
}, enumerable: true, configurable: true});
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(-0, 2147483647, -2147483647, 32, 0, -2147483648, -3);
sweep0(15);
({y: 3}.pa = -2.75);
sweep0(5);
run0(o9, 128, o8);
run0(o10, 2147483647, o8);
run0(o11, 4, o11);
run0(o12, 2147483647, o8);
run0(o13, 128, o13);
run0(o8, -0, o8);
run0(o6, NaN, o8);
run0(o6, -2147483648, o8);
