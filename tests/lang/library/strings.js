assert.compareArray("a,b,".split(","), ["a", "b", ""]);
assert.compareArray("abc".split("", 2), ["a", "b"]);
assert.compareArray("".split(""), []);
assert.compareArray("".split(","), [""]);
assert.sameValue("abab".replace("b", "[$`|$&|$'|$$|$1]"), "a[a|b|ab|$|$1]ab");
assert.sameValue("ab".replaceAll("", "-"), "-a-b-");
assert.sameValue("aaa".replaceAll("aa", (match, offset, whole) => match + offset + whole), "aa0aaaa");
assert.sameValue("x".split({ [Symbol.split]: (text, limit) => text + limit }, 3), "x3");
assert.sameValue("x".match({ [Symbol.match]: (text) => text + "!" }), "x!");
assert.throws(TypeError, () => "x".includes({ [Symbol.match]: true }));

assert.sameValue("ab".repeat(5), "ababababab");
assert.sameValue("".repeat(2 ** 50), "");
assert.throws(RangeError, () => "ab".repeat(2 ** 28));
assert.sameValue("x".padStart(6, "ab"), "ababax");
assert.sameValue("\ufeff\n x \u2028".trimEnd(), "\ufeff\n x");
assert.sameValue("abcdef".substr(-3, 2), "de");
assert.sameValue("a".link('"'), '<a href="&quot;">a</a>');

// Long patterns take another algorithm.
var pattern = "a".repeat(20) + "b";
var text = "a".repeat(50) + "b" + pattern + "a";
assert.sameValue(text.indexOf(pattern), 30);
assert.sameValue(text.indexOf(pattern, 31), 51);
assert.sameValue(text.lastIndexOf(pattern), 51);
assert.sameValue(text.lastIndexOf(pattern, 50), 30);
assert.sameValue(text.indexOf(pattern + "b"), -1);

assert.sameValue("stra\u00dfe \ud800\u{10428}".toUpperCase(), "STRASSE \ud800\u{10400}");
assert.sameValue("\u0391\u03a3 \u03a3".toLowerCase(), "\u03b1\u03c2 \u03c3");
assert.sameValue("\u0345\u03a3 A'\u03a3\u03a3\u0345".toLowerCase(), "\u0345\u03c3 a'\u03c3\u03c2\u0345");
assert.compareArray([..."a\u{1f600}\udc00"], ["a", "\u{1f600}", "\udc00"]);
assert.sameValue(String.fromCodePoint(0x10ffff).codePointAt(0), 0x10ffff);
assert.sameValue("\udc00\u{1f600}\ud800".toWellFormed(), "\ufffd\u{1f600}\ufffd");
assert.sameValue(escape("a \u00e9\u20ac+"), "a%20%E9%u20AC+");
assert.sameValue(unescape("a%20%E9%u20AC%u2%"), "a \u00e9\u20ac%u2%");

assert.sameValue((1.005).toFixed(2), "1.00");
assert.sameValue((-1e-7).toFixed(1), "-0.0");
assert.sameValue((1e20).toFixed(100).length, 122);
assert.sameValue((123456).toExponential(), "1.23456e+5");
assert.sameValue((0.00001234).toPrecision(2), "0.000012");
assert.sameValue((1234).toPrecision(2), "1.2e+3");
assert.sameValue(Math.hypot(1, 2, 2), 3);
assert.sameValue(Math.hypot(NaN, -Infinity), Infinity);
assert.sameValue(Math.cbrt(-27), -3);
