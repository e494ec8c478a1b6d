/*---
flags: [noStrict]
---*/
// Typed arrays: conversion on store, shared buffers, and keys that never reach a prototype.
var buffer = new ArrayBuffer(16);
var bytes = new Uint8Array(buffer);
var words = new Uint32Array(buffer, 4, 2);
words[0] = -2;
assert.sameValue(bytes.subarray(3, 9).join(), "0,254,255,255,255,0");
assert.sameValue([words.length, words.byteOffset, words.byteLength].join(), "2,4,8");
assert.sameValue(new Int8Array([128, 1e21, -1.9, "7"]).join(), "-128,0,-1,7");
assert.sameValue(new Uint8ClampedArray([0.5, 1.5, 2.5, -1, 300, NaN]).join(), "0,2,2,0,255,0");
assert.sameValue(new Float32Array([0.1])[0], Math.fround(0.1));
assert.sameValue(new Float64Array([-0])[0], -0);

bytes.set([1, 2, 3, 4]);
bytes.set(bytes.subarray(0, 3), 1);
assert.sameValue(bytes.subarray(0, 4).join(), "1,1,2,3");

Object.prototype[20] = Object.prototype["-0"] = Object.prototype["1.5"] = "inherited";
bytes[20] = bytes["1.5"] = 1;
assert.sameValue([bytes[20], bytes["-0"], bytes[1.5], 20 in bytes].join(), ",,,false");
delete Object.prototype[20];
delete Object.prototype["-0"];
delete Object.prototype["1.5"];

assert.sameValue(delete bytes[0], false);
assert.sameValue(Object.prototype.toString.call(words), "[object Uint32Array]");
assert.throws(TypeError, function () { Object.freeze(words); });
assert.throws(TypeError, function () { Uint8Array(1); });
assert.throws(RangeError, function () { new Uint32Array(buffer, 2); });
assert.throws(RangeError, function () { new Uint32Array(buffer, 8, 3); });
assert.throws(RangeError, function () { new Uint8Array(-1); });
