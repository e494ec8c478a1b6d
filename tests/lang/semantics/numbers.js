// The corners of Math that a simple formula gets wrong.
assert.sameValue(Math.round(0.49999999999999994), 0);
assert.sameValue(Math.round(-0.5), -0);
assert.sameValue(Math.round(-2.5), -2);
assert.sameValue(Math.round(4503599627370497), 4503599627370497);
assert.sameValue(Math.min(0, -0), -0);
assert.sameValue(Math.max(-0, 0), 0);
assert.sameValue(Math.max(), -Infinity);
assert.sameValue(Math.pow(1, Infinity), NaN);
assert.sameValue(Math.pow(NaN, 0), 1);
assert.sameValue(Math.pow(-Infinity, 0.5), Infinity);
assert.sameValue(Math.imul(0xffffffff, 5), -5);
assert.sameValue(Math.clz32(0), 32);
assert.sameValue(-4 % 2, -0);
assert.sameValue(1 % 0.1, 0.09999999999999995);
assert.sameValue(-1 >>> 32, 4294967295);
