// crankcase: keep-code
var results = [];
function read0(object) {
  return object.x;
}
%PrepareFunctionForOptimization(read0);
var h0 = {x: -3, y: 6};
delete h0.x;
read0(h0);
read0(h0);
var noop0 = Math.ceil;
var proto0 = {qa: 0, qb: 0, qc: 0, qd: 0};
proto0.x = 9;
proto0.pa = noop0;
proto0.y = noop0;
var o0 = Object.create(proto0);
var g0 = 0;
var buffer = new ArrayBuffer(48);
var t2 = new Uint8ClampedArray(buffer, 4, 6);
t2[3] = 2147483648;
var k1 = 2;
function test0(t0, t1, k0, v4, v6) {
  var v0 = Math.ceil(!("a" >> t0["-1"]));
  var v1 = !("a" >> t0["-1"]) <= "a" >> t0["-1"];
  for (var i0 = -1; i0 <= 4; i0 += 2) {
    t1[k0 >> 1] = -2;
    t1[k0 * 2] = -19;
    var v2 = t1[2 - k0];
    t1[k0 - 1] = -5;
    if (v1 & 1 && v0 <= 5) {
      v1 = Math.ceil(v0) | 0;
    } else {
      var v3 = read0(o0);
      g0 = v3;
    }
    v0 = v2;
  }
  for (var i1 = 0; i1 < t1.length; i1++) {
    t1[i1 >> 1] = -2.75;
  }
  for (var i2 = 0; i2 < 1; i2++) {
    results.push(t2[k1 >> 1]);
    for (var i3 = 0; i3 < (v4 & 3); i3++) {
      t2[k1 >> 1 >> 1] = 40;
    }
  }
  for (var i4 = 0; i4 < 0; i4++) {
    var v5 = Math.ceil(Math.ceil(v6));
    results.push(Math.ceil(v5));
  }
  v4 = t0["-1"] && t0["-1" + 1];
  o0.y = 1;
  for (var i5 = 0; i5 < 2; i5++) {
    o0.y = 21;
    o0 = o0;
  }
  return [v4, v0, v1];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(t3, k2, v7, v8) {
  try {
    record(test0(t3, t3, k2, v7, v8));
  } catch (e) {
    record(e.name);
  }
}
var t4 = new Uint8Array(buffer, 16, 6);
t4[3] = 2147483648;
var inputs0 = [t4];
var inputs1 = [2];
var inputs2 = [20, -6, -1];
var inputs3 = [2233253659, 2733172804, 2147483648];
function sweep0(count) {
  for (var i6 = 0; i6 < count; i6++) {
    run0(inputs0[i6 % inputs0.length], inputs1[i6 % inputs1.length], inputs2[i6 % inputs2.length], inputs3[i6 % inputs3.length]);
  }
}
var o1 = {gone: 0};
o1.x = -1;
o1.y = 1;
delete o1.gone;
var t5 = new Uint8Array(buffer, 16, 6);
t5[5] = 2147483647;
var t6 = new Uint8ClampedArray(buffer, 16, 6);
t6[3] = 4294967295;
var t7 = new Int32Array([2147483648, 2177616170, 4, 4162668662, 4294967295, 4000000000]);
%PrepareFunctionForOptimization(test0);
sweep0(5);
try {
  o0.y = "";
} catch (e) {
  record(e.name);
}
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
inputs1.push(-3, 24, 0, 17, 7, 5);
inputs2.push(-2147483647, -2147483648, 2147483647, 1073741823);
inputs3.push(2147483647, -2147483648, -2147483648, 3880696783, 4000000000, -2147483647, 3779605000);
sweep0(17);
try {
  o0 = o1;
} catch (e) {
  record(e.name);
}
sweep0(3);
run0(t5, 2, 20, 2147483648);
run0(t4, 2, -889806971, -889806971);
run0(t4, 2, -2147483648, 2733172804);
run0(t4, 2, 20, 4000000000);
run0(t4, -2147483648, -6, 2233253659);
run0(t4, 7, -1, 2147483648);
run0(t6, 2, 20, 2233253659);
run0(t7, 2, -6, 2733172804);
run0(t4, 2, 1073741823, 2147483648);
run0(t4, 2, undefined, undefined);
run0(t4, 2, Infinity, Infinity);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
sweep0(17);
run0(t4, 2, 1073741823, 2147483648);
