// crankcase: assertions keep-code
var results = [];
function C0(v3, v4) {
  "use strict";
  this.x = v4;
  this.y = 0;
}
var a0 = [1, 2, 0.1, 100.5, 0.5, 256];
a0.push(-2);
var k0 = 2;
function C2(v10, v11) {
  "use strict";
  this.x = 30;
  this.pa = 0;
  a0[k0 >> 1] = 1;
  var v12 = a0[k0 + 2];
  var v13 = a0[k0 - 2];
  v10 += v12;
  v11 += v13;
}
function C1(v8, v9) {
  C2.apply(this, arguments);
}
function f0(v14) {
  "use strict";
  var v15 = 0;
  for (var i0 = 0; i0 < arguments.length; i0++) {
    v15 += arguments[i0];
  }
  v14 += v15;
  return v15;
}
function test0(v0, v1) {
  var v2 = new C0(v1, v0 + 0).y;
  var v5 = a0[a0.length] | 0 ? 1 : 2;
  var v6 = new C0(a0[v1 & 1], a0[a0.length]).y >> 0 ? 1 : 2;
  var v7 = new C2(a0.length, arguments.length).x;
  f0(new C0(a0[k0], 0 + a0[k0]).x, v0);
  var v16 = new C0(v2 - a0[a0.length], v5).x;
  var v17 = new C1(v5, f0(v0, a0[k0])).y * a0[0];
  var v18 = -0 << 2 | 0;
  var v19 = (a0[k0] | 0) + a0[2];
  var v20 = a0.length + 0;
  a0[a0.length] = a0[4];
  return [v6, v7, v16, v17, v18, v19, v20];
}
function record(result) {
  "use strict";
  results.push(result);
  print(result);
}
function run0(v21, v22) {
  try {
    record(test0(v21, v22));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [1073741823, 1314931057, 4];
var inputs1 = [3.25, -0.5, 1.5, 3.25];
function sweep0(count) {
  for (var i1 = 0; i1 < count; i1++) {
    run0(inputs0[i1 % inputs0.length], inputs1[i1 % inputs1.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(6);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-776335406, -2147483648, -1073741824, 1073741824, -2147483648, -0, 2147483647, -2147483647);
inputs1.push(2147483647, NaN, -1, -0);
sweep0(14);
try {
  delete a0[2];
} catch (e) {
  record(e.name);
}
try {
  new C2(9, 6).pa = 3;
} catch (e) {
  record(e.name);
}
sweep0(4);
run0(1314931057, -0.5);
run0(2147483647, 2147483647);
run0(-2.75, -2.75);
run0(4, -0.5);
run0(2147483648, 2147483648);
run0(NaN, NaN);
run0(Infinity, Infinity);
