#!/bin/bash
# --prelude with a file and with the built-in assertion functions, on each command.
crankcase=$PWD/cli/crankcase
witness=$PWD/corpus/regressions/uint32-compare-signed.js
# shellcheck source=tests/cli/expect.sh
source tests/cli/expect.sh

cat >assertions.js <<'END'
assertEquals([1, {a: NaN}], [1, {a: NaN}]);
assertThrows(function () { assertEquals(0, -0); }, MjsUnitAssertionError);
assertThrows(function () { assertEquals({a: 1}, {a: 1, b: 2}); }, MjsUnitAssertionError);
assertThrows(function () { assertSame({}, {}); }, MjsUnitAssertionError);
assertThrows(function () { assertTrue(1); }, MjsUnitAssertionError);
assertThrows(function () { assertThrows(function () {}); }, MjsUnitAssertionError);
assertThrows(function () { assertThrows(function () { null.x; }, RangeError); });
assertOptimized(print);
assertFalse(isOptimized(print));
function assertNull() { return 'own'; }
print(assertNull(1));
END
expect 0 "$crankcase" run --prelude=mjsunit assertions.js
prints own
for engine in '' node; do
  expect 0 "$crankcase" check --prelude=mjsunit ${engine:+--engine=$engine} --json assertions.js
  json_holds 'it.agreed === 1 && it.threw === 0'
done

# Hot assertion functions are not the program's optimized code.
for ((i = 0; i < 3000; i++)); do echo "assertEquals([$i], [$i]);"; done >hot.js
expect 0 "$crankcase" check --prelude=mjsunit --json hot.js
json_holds 'it.optimized === 0 && it.threw === 0'

echo 'assertEquals(1, 2);' >failing.js
expect 1 "$crankcase" run --prelude=mjsunit failing.js
holds err 'expected 1, found 2'

printf '\xef\xbb\xbffunction helper() {\r\n  return 7;\r\n}\r\n// no newline' >helper.js
echo '"use strict"; if ((function () { return this; })() || helper() !== 7) throw 1;' >strict.js
expect 0 "$crankcase" check --prelude=helper.js --json strict.js
json_holds 'it.agreed === 1 && it.threw === 0'

# Line numbers are those of the user's file.
fault=--fault=uint32-compare-signed
{ cat "$witness" && echo 'helper();'; } >finding.js
expect 1 "$crankcase" explain $fault "$witness"
step=$(grep '^  step' out | sed 's/.*, line/line/')
expect 1 "$crankcase" explain $fault --prelude=helper.js finding.js
holds out "$step"
expect 0 "$crankcase" reduce $fault --prelude=helper.js finding.js
expect 1 "$crankcase" prove $fault --prelude=helper.js finding.js

printf '\nvar = 1;' >syntax.js
refuses 'syntax.js:2:5: error' "$crankcase" check --prelude=mjsunit syntax.js
refuses 'syntax.js:2:5: error' "$crankcase" check --prelude=syntax.js strict.js
refuses 'cannot read none.js' "$crankcase" check --prelude=none.js strict.js
