var trace2 = 0;
var trace1 = 0;
var trace = 0;
var results = [];
var a0 = [-1, 2, null, undefined, undefined, 0];
var k0 = 3;
var view = new Float64Array(new Uint32Array([2147483647, 2147483647, 4294967295, 4294967295, 2147483647, 1]).buffer);
var g0 = 3;
function C0(v21, v22) {
  this.y = trace1;
  this.x = 3;
  if (trace2++ % 3) return {y: trace, x: 4};
  return 0;
}
var s0 = "";
function test0(v1, v2, o0, b0, v6, o1) {
  var v0 = 1 / Math.max(2147483647, v1 & 1 ? Math.max(v2, o0.y) : 2.5);
  var v3 = Math.round(Math.min(Math.min(v2, o0.y)));
  var v14 = v6 * 2.5;
  var v15 = v14 ^ 1;
  var v16 = v14 - trace1;
  var v17 = v16 + 3;
  var v18 = trace1 * 0.1;
  var v19 = v16 * 0.1;
  var v4 = Math.round(b0 & 4 ? v2 : b0 & 2 ? Math.min(32768, Math.round(0)) : v3);
  b0 += v15;
  v0 = v17;
  var v20 = o0.x;
  o0.x = new C0(+s0.charCodeAt(g0), v18).x >>> 0 >>> 0;
  var v23 = o0.x;
  results.push(v20);
  v4 = v23;
  v3 += v18;
  trace1 += v19;
  var v5 = (Math.max(b0 & 2 ? v4 : v2, -2147483647 || Math.max(-2.75, v0)) ? b0 & 2 ? b0 & 1 ? v4 : b0 & 4 ? -1073741825 : v1 : !!(b0 & 2) ? Math.max(Math.min(o0.y, Math.max(v4, v2)), v2) : !(v6 !== 1) || v4 !== 2 ? Math.min(v4, v6 ? 27 : v6) : Math.max(v1, v2) : b0 & 4 ? Math.max(-3, v3) : trace1++ % 3 ? 1.5 : v3) | 0;
  for (var i1 = 0; i1 < 3; i1++) {
    if (i1 === 1) %OptimizeOsr();
    var v7 = 1 / (b0 & 2 ? Math.max(Math.max(v4, v4), Math.min(v5, -2147483647 || o1.y)) : v6);
  }
  var v8 = o0.x;
  var v9 = o0.x;
  o1.x = v8;
  o0.x = Math.imul(v4, v4);
  a0[k0 + 2] = view[5];
  var v13 = a0[k0 + 2];
  results.push(v13);
  globalThis.x = (trace++ % 3 ? trace++ % 3 || b0 & 1 ? Math.min(v6, v6) : Math.round(100.5) : v4) * Math.abs(Math.clz32(v9));
  return [o0.y, o1.y, v3, v7, v8, v9];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(v10, v11, b1, v12, o3) {
  var o2 = Object.create(globalThis);
  try {
    record(test0(v10, v11, o2, b1, v12, o2));
  } catch (e) {
    record(e.name);
  }
}
var inputs0 = [-2.75, 1.5];
var inputs1 = [-11, -1, -2];
var inputs2 = [7, 0, 5, 2, 6, 1, -2, 3];
var inputs3 = [7, 2147483648, 9];
var o4 = Object.create(globalThis);
o4.x = 2;
var inputs4 = [o4, o4, o4];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length], inputs3[i0 % inputs3.length], inputs4[i0 % inputs4.length]);
  }
}
%PrepareFunctionForOptimization(test0);
sweep0(9);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs0.push(-0, -0, -1);
inputs1.push(0, 18, -8);
inputs3.push(-1, -2);
sweep0(16);
try {
  delete globalThis.y;
} catch (e) {
  record(e.name);
}
try {
  Object.defineProperty(globalThis, "x", {value: 15, writable: false, configurable: true});
} catch (e) {
  record(e.name);
}
try {
  delete globalThis.y;
} catch (e) {
  record(e.name);
}
sweep0(9);
try {
  Object.defineProperty(globalThis, "x", {value: 3, writable: false, configurable: true});
} catch (e) {
  record(e.name);
}
try {
  Object.defineProperty(globalThis, "y", {value: 6, writable: false, configurable: true});
} catch (e) {
  record(e.name);
}
sweep0(9);
try {
  globalThis.y = 4294967295;
} catch (e) {
  record(e.name);
}
try {
  record(o4.y);
} catch (e) {
  record(e.name);
}
sweep0(9);
