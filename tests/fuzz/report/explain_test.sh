#!/bin/bash
# Reduces and explains witnesses of planted faults, as a user would.
crankcase=$PWD/cli/crankcase
witnesses=$PWD/corpus/regressions
# shellcheck source=tests/cli/expect.sh
source tests/cli/expect.sh

# explains FAULT TEXT...
explains() {
  expect 1 "$crankcase" explain "--fault=$1" "$witnesses/$1.js"
  (($(wc -l <out) <= 50)) || fail 'longer than a screen'
  for text in "${@:2}"; do holds out "$text"; done
}

explains gvn-ignores-payload 'blame      gvn' 'step       gvn:' 'before (-) and after (+)'
explains poly-own-vs-inherited 'blame      builder' 'return o.x;' 'expected'
explains call-ic-skips-premonomorphic 'blame      ic' 'History of the site'
explains uint32-deopt-as-int32 'deopt-frame' 'lived in' 'uint32'
explains shr-retry-wrong-operand 'blame      baseline'

# The wrong value is traced to its frame, whether it is made early in the run or late.
for calls in 1 2000; do
  cat >late.js <<EOF
function f(x) {
  var positive = x >>> 0 > 0;
  Object(x);
  return positive;
}
f(1), f(1), f(1);
%OptimizeFunctionOnNextCall(f);
for (var i = 0; i < $calls; i++) f(1);
print(f(-1));
EOF
  expect 1 "$crankcase" explain --fault=uint32-compare-signed late.js
  holds out 'positive in f is false, not true'
done

expect 0 "$crankcase" explain "$witnesses/poly-own-vs-inherited.js"
holds out 'no finding'

# What is left after a reduction does not depend on the padding.
fault=--fault=poly-own-vs-inherited
{
  echo 'for (var i = 0, sum = 0; i < 50; i++) { if (i % 3) sum += i; }'
  cat "$witnesses/poly-own-vs-inherited.js"
  echo 'print(sum);'
} >padded.js
expect 0 "$crankcase" reduce "$fault" padded.js --out=reduced.js
(($(wc -l <reduced.js) <= 12)) || fail "not reduced: $(<reduced.js)"
grep -q 'for (' reduced.js && fail "the loop is left: $(<reduced.js)"
expect 1 "$crankcase" check "$fault" reduced.js
expect 0 "$crankcase" check reduced.js

# A large function needs neither much memory nor a large page.
for count in 1000 10000; do
  {
    echo 'function f(a) { var sum = 0;'
    for ((i = 0; i < count; i++)); do echo "var v$i = a + $i;"; done
    for ((i = 0; i < count; i++)); do echo "sum += v$i;"; done
    echo 'return sum; } f(1); f(2); %OptimizeFunctionOnNextCall(f); print(f(3));'
  } >large.js
  expect 0 "$crankcase" explain large.js --html=page.html
  (($(wc -c <page.html) < 1500000)) || fail "the page for $count variables is too large"
done

# licm hoists a check that fails, and that deopt exposes the wrong comparison.
cat >exposed.js <<'END'
function f(a) {
  for (var b = 0; b < 2; b++) for (var c = 0; c < 2; c++) for (var d = 0; d < 2; d++) a = 0 <= 2147483648 >>> 0;
  var e = a >> 0;
  for (var x = 1; x; x--) e = y[0] >>> 0;
  return e;
}
var y = [];
y.push(-1);
for (var z = 0; z < 10; z++) f();
END
expect 1 "$crankcase" explain --fault=uint32-compare-signed exposed.js
holds out 'blame      uint32'
