var text = '{"1":null,"a":[1,-2500,"\\u0001\\"\\ud800\u00e9",true,{}],"__proto__":[]}';
assert.sameValue(JSON.stringify(JSON.parse(text)), text);
assert.sameValue(JSON.parse(" -0 "), -0);
for (var invalid of ["", "01", "1.", "[1,]", '{"a"}', '"\n"', '"\\x"', "'a'", "1 1", "tru", '"a']) {
  assert.throws(SyntaxError, () => JSON.parse(invalid), invalid);
}
assert.compareArray(Object.keys(JSON.parse('{"a":1,"b":2}', (key, value) => (value === 1 ? undefined : value))), ["b"]);

// The reviver gets the source text of each primitive that is still the parsed one.
var sources = [];
JSON.parse('{"a": 1, "b": [ 1.50, "\\u0041", 2, [3]], "a": 1e1}', function (key, value, context) {
  if (value === "A") this.splice(2, 2, 4, [3]);
  sources.push(context.source);
  return value;
});
assert.compareArray(sources, ["1e1", "1.50", '"\\u0041"', undefined, undefined, undefined, undefined, undefined]);

assert.sameValue(JSON.stringify({ a: [1, {}], b: [] }, null, 1), '{\n "a": [\n  1,\n  {}\n ],\n "b": []\n}');
assert.sameValue(JSON.stringify({ a: 1, b: 2, 3: 4 }, ["b", 3, "b"]), '{"b":2,"3":4}');
assert.sameValue(JSON.stringify([undefined, Symbol(), NaN, new Number(1), { toJSON: (key) => key }]), '[null,null,null,1,"4"]');
assert.sameValue(JSON.stringify(() => {}), undefined);
assert.throws(TypeError, () => JSON.stringify(1n));
var cycle = [[]];
cycle[0].push(cycle);
assert.throws(TypeError, () => JSON.stringify(cycle));
