// crankcase: keep-code
var results = [];
var g0 = 2;
var k0 = 3;
var o0 = {x: 0.5, y: -1};
Object.defineProperty(o0, "x", {value: 1, writable: false, configurable: false});
function read0(object) {
  return object.y;
}
%PrepareFunctionForOptimization(read0);
var h1 = {x: 4294967297, y: -1};
Object.freeze(h1);
read0(h1);
read0(h1);
var a0 = [null, undefined, undefined, -1, undefined, 1];
var proto0 = Object.create(o0);
function C0(v6, v7) {
  this.x = 28;
  this.y = a0[a0.length - 1];
}
C0.prototype = proto0;
function test0(Make0, t0, v4) {
  var h0 = new Make0();
  g0 += h0.length;
  var v0 = t0[k0];
  var v1 = o0.y;
  var v2 = v0 & g0;
  var v3 = (read0(o0) & v4) * 1;
  var v5 = new C0(v3 >= v4, v1).x | 0;
  return [v1, v2, v5];
}
function record(result) {
  results.push(result);
  print(result);
}
function run0(Make1, t1, v8) {
  try {
    record(test0(Make1, t1, v8));
  } catch (e) {
    record(e.name);
  }
}
var Make2 = C0;
var inputs0 = [Make2];
var t2 = new Uint32Array([2, 8, 6, 4, 4294967294, -1740395739]);
var t3 = new Float64Array([3.25, 8796093018970, 9007199254740992, 4294967297, -0, 0]);
var inputs1 = [t2, t3];
var inputs2 = [-0.5, -2.75, -1.5];
function sweep0(count) {
  for (var i0 = 0; i0 < count; i0++) {
    run0(inputs0[i0 % inputs0.length], inputs1[i0 % inputs1.length], inputs2[i0 % inputs2.length]);
  }
}
var Make3 = C0;
%PrepareFunctionForOptimization(test0);
sweep0(5);
%PrepareFunctionForOptimization(test0);
%OptimizeFunctionOnNextCall(test0);
try {
  g0 = undefined;
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  Object.seal(o0);
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  Object.freeze(proto0);
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  Object.preventExtensions(proto0);
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  new C0(4, 2).x = Infinity;
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  proto0.y = -0;
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  new C0(2, 2).pa = 3.25;
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  g0 = true;
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  Make2 = Make3;
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  t2[2] = 1449127678;
} catch (e) {
  record(e.name);
}
sweep0(3);
try {
  g0 = -230651706;
} catch (e) {
  record(e.name);
}
sweep0(3);
