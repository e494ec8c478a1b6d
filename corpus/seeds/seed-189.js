var results = [];
var o0 = {qa: 0, qb: 0, qc: 0, qd: 0};
o0.y = 7;
var o1 = {x: 25, y: 6};
var noop0 = Math.round;
var o2 = {pa: noop0, x: -3, y: 1};
Object.defineProperty(o2, "y", {value: 3, writable: false, configurable: false});
var s0 = "1.5";
function test0() {
  var v0 = o0.y ? 1 : 2;
  var v5 = o2.x + o2.y;
  v0 += v5;
  var v1 = o1.y + v0;
  var v2 = 1 / (o2.y + o2.y);
  var v3 = o0.x + o0.y;
  v0++;
  v0 |= -2;
  o0.y++;
  var v4 = v2 & 1 || String.fromCharCode(v0) == s0;
  for (var i1 = 0; i1 < 2; i1++) {
    ++v4;
    v5 >>= 1;
  }
  results.push(v4);
  return [v0, v1, v2, v3, v2 & 1 || String.fromCharCode(v0) == s0 ? o0.x : 2];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0() {
  try {
    record(test0());
  } catch (e) {
    record(e.name);
  }
}
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0();
  }
}
function retrain0() {
  %ClearFunctionFeedback(test0);
  %PrepareFunctionForOptimization(test0);
  sweep0(4);
  %OptimizeFunctionOnNextCall(test0);
}
%PrepareFunctionForOptimization(test0);
sweep0(4);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
run0();
retrain0();
run0();
retrain0();
run0();
retrain0();
run0();
retrain0();
%PrepareFunctionForOptimization(test0);
for (var i2 = 0; i2 < 4; i2++) {
  %PrepareFunctionForOptimization(test0);
  %OptimizeFunctionOnNextCall(test0);
  retrain0();
}
run0();
retrain0();
run0();
retrain0();
sweep0(4);
sweep0(8);
try {
  o0.x = "b";
} catch (e) {
  record(e.name);
}
sweep0(4);
