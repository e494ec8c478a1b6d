// crankcase: keep-code
var results = [];
function C3(v8, v9) {
  this.x = v9;
  var v10 = this.x + v8 ? 1 : 2;
  var v11 = 1 / arguments[5];
  var v12 = this.x ? 1 : 2;
  var v13 = this.x ? 1 : 2;
  results.push(v10);
  v9 += v11;
  results.push(v12);
  v8 = v13;
}
function C2(v6, v7) {
  "use strict";
  C3.apply(this, arguments);
}
function C1(v4, v5) {
  "use strict";
  C2.apply(this, arguments);
}
function C0(v2, v3) {
  C1.apply(this, arguments);
}
var Make0 = C0;
var noop0 = Math.abs;
var o0 = {pa: noop0, x: 128};
Object.seal(o0);
var Make1 = Array;
function test0(v0, v1) {
  "use strict";
  var h0 = new Make0();
  v1 = h0.length;
  o0.x = -2;
  var v14 = o0.x;
  o0.x = 1.5;
  var h1 = new Make1(v1 & 3);
  v0 += h1[0];
  results.push(h1);
  var v15 = o0.x !== v14;
  var h2 = new Make1(v1 & 3);
  v14 += h2[0];
  results.push(h2);
  return [v0, v1, v14, v15];
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(v16, v17) {
  try {
    record(test0(v16, v17));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [4, 4, 7, 8, 8];
var inputs1 = [-3, 4, 2, 3, 1];
function sweep0(count) {
  "use strict";
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(7);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
%PrepareFunctionForOptimization(run0);
%OptimizeFunctionOnNextCall(run0);
inputs0.push(1594238587, 1, -2147483648, 1073741823, 4000000000, 1073741823, -3, -2);
inputs1.push(-6, 0, -2, -4, -1073741824, 1);
sweep0(21);
try {
  new C3(7, 4).pa = 3;
} catch (e) {
  record(e.name);
}
try {
  new C0(2, 4).pa = 0.5;
} catch (e) {
  record(e.name);
}
try {
  new C2(7, 5).pa = -1.5;
} catch (e) {
  record(e.name);
}
sweep0(5);
try {
  o0.x = -2147483648;
} catch (e) {
  record(e.name);
}
try {
  new C3(3, 2).pa = 0;
} catch (e) {
  record(e.name);
}
sweep0(5);
run0(1.5, 1);
run0(4, 2305843009213696000);
run0(-0, -0);
run0(8, -8);
run0(4, -6);
run0(31, 31);
run0(8, 0);
run0(4, 4294967297);
run0(-2147483648, -2147483648);
run0(-0, -0);
