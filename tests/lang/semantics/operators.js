// Templates, optional chains, logical assignment, `**` and the unary operators on BigInts.
const hinted = { toString: () => "string", valueOf: () => "number" };
assert.sameValue(`${hinted}${1}-${[2, 3]}`, "string1-2,3");
assert.throws(TypeError, () => `${Symbol()}`);
(function (a) { assert.sameValue(`${a}${a = 2}${a}`, "122"); })(1);

const tags = { collect(strings, ...values) { return { receiver: this, strings, values }; } };
const evaluateSite = () => tags.collect`a${1}\u${2}\n`;
const site = evaluateSite();
assert.sameValue(site.receiver, tags);
assert.sameValue([site.strings, site.strings.raw, site.values].join("|"), "a,,\n|a,\\u,\\n|1,2");
assert.sameValue(evaluateSite().strings, site.strings);
assert.notSameValue(tags.collect`a`.strings, tags.collect`a`.strings);

(function (nothing, object) {
  let count = 0;
  assert.sameValue(nothing?.a.b[count++](count++), undefined);
  assert.sameValue(object.missing?.(count++), undefined);
  assert.sameValue(count, 0);
  assert.sameValue(object?.getThis?.(), object);
  assert.sameValue((object?.getThis)(), object);
  assert.sameValue(object?.[nothing?.a ?? "getThis"](), object);
  assert.throws(TypeError, () => (nothing?.a).b);
  assert.throws(TypeError, () => (nothing?.a)());
  assert.sameValue(delete nothing?.a, true);
  assert.sameValue(delete object?.getThis && !("getThis" in object), true);
})(null, { getThis() { return this; } });

(function (zero, nothing) {
  assert.sameValue([zero ?? 1, nothing ?? undefined ?? 2, (zero ?? 1) ? "a" : "b"].join(), "0,2,b");
  assert.sameValue([zero &&= 1, zero ??= 2, zero ||= 3, nothing ??= 4, zero, nothing].join(), "0,0,3,4,3,4");
  if (zero &&= 0) assert(false);
  const constant = 1;
  assert.sameValue(constant ||= 2, 1);
  assert.throws(TypeError, () => constant &&= 2);
})(0, null);

(function (big, number) {
  assert.sameValue([2 ** 3 ** 2, number **= 2, (-2) ** 2].join(), "512,9,4");
  assert.sameValue([-big, ~big, big++, --big, typeof big--, big ** 2n].join(), "-5,-6,5,5,bigint,16");
  assert.throws(TypeError, () => +big);
})(5n, 3);
