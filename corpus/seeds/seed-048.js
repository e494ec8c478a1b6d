var results = [];
var g0 = 1;
var noop0 = Math.abs;
var o0 = {x: 2, pa: noop0, pb: 0, pc: 0, pd: 0};
var g1 = 0;
function C0(v13, v14) {
  this.x = (g0 | 0).toString(10).length;
  this.y = 0;
  var o1 = {x: -3};
  o1.x = ((o0.x | 0).toString(27).length | 0).toString(23).length + (v14 + (v14 | 0).toString(30).length);
  results.push(o1);
  g1 += +o1.x;
}
function helper0(o2) {
  o0.y = new C0(g1, o2.x).y;
  var v15 = o0.y;
  return v15;
}
%NeverOptimizeFunction(helper0);
function C1(v16, v17) {
  this.y = o0.x;
  o0.y = this.y;
  o0.x = -3 + this.y;
}
var o3 = {x: 8, pa: 0, pb: noop0, y: 9};
Object.defineProperty(o3, "x", {value: 4, writable: false, configurable: true});
function test0(v1, v6) {
  "use strict";
  var v0 = (1 / v1 === undefined) * (v1 === undefined);
  var v2 = 1 / v0 * 1;
  var v3 = typeof (v0 != false) === "number";
  var v4 = (typeof (v2 / (v1 == undefined != undefined) | 0) === "number") * -3;
  var v5 = 1 / v4 + v4 & 1 / v4;
  v6 = 64 << 2 & 0;
  g0 = v4 != undefined;
  v0 = 100.5;
  var v7 = ~~(v1 === undefined | g0 & 9007199254740991);
  o0.y = +helper0(o0);
  o0.x = new C0(new C1(v2, (String.fromCharCode(helper0(o0)) >= String.fromCharCode(v5) ? o3 : o0).x).x, +helper0(o0)).y;
  var v8 = 1 / (typeof (+(v5 + v5) >> ((v1 === undefined | g0 & 9007199254740991) & 1073741823)) != "number");
  var v9 = 2 / 641 & (typeof v2 === "number" & v7) | 0;
  if (!v1) {
    var v12 = typeof (v1 || v8);
    v5 = 3;
    v1 = v12;
    v5 = typeof (v1 || v8) != "boolean";
  } else {
    v5 = v5 & v8;
  }
  return [v6, v0, v3, v5, v9, 2 / 641 >> (typeof v2 === "number" & v7) & v1];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v10, v11) {
  try {
    record(test0(v10, v11));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [0.5, 1.5, 0.5, 0.1];
var inputs1 = [-0.5, 3.25];
function sweep0(count) {
  "use strict";
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
function retrain0() {
  %ClearFunctionFeedback(test0);
  %PrepareFunctionForOptimization(test0);
  sweep0(6);
  %OptimizeFunctionOnNextCall(test0);
}
%PrepareFunctionForOptimization(test0);
sweep0(6);
%ClearFunctionFeedback(test0);
%PrepareFunctionForOptimization(test0);
sweep0(4);
try {
  g0 = 100.5;
} catch (e) {
  record(e.name);
}
sweep0(4);
%OptimizeFunctionOnNextCall(test0);
run0(false, false);
retrain0();
run0(0.5, -1.5);
retrain0();
run0(-0, 3.25);
retrain0();
run0(-0, -0);
retrain0();
sweep0(6);
inputs0.push(-2147483649, -0);
inputs1.push(1e-7, NaN, -0, -Infinity);
sweep0(11);
