#!/bin/bash
# `prove` on programs: sound compilations, planted faults and bad input.
crankcase=$PWD/cli/crankcase
regressions=$PWD/corpus/regressions
# shellcheck source=tests/cli/expect.sh
source tests/cli/expect.sh

expect 0 "$crankcase" gen --seed=1 --count=5 --out=programs
expect 0 "$crankcase" prove --json programs
json_holds 'it.proved > 5 && it.refuted == 0'
# A pass that changed a graph is never passed over in silence.
json_holds 'it.queries.some(query => query.group == "dead-code" && query.verdict == "unsupported")'
json_holds 'it.queries.some(query => query.group == "conversions" && query.verdict == "proved")'

sound=()
for fault in gvn-ignores-payload gvn-ignores-flags gvn-path-skips-inner-loop \
  gvn-elements-survive-transition gvn-map-check-survives-kind-change check-elim-trusts-loop-phi \
  load-elim-ignores-representation load-elim-remembers-filler licm-load-above-map-check \
  licm-load-above-bounds-check poly-arm-load-hoisted poly-gvn-ignores-name \
  poly-gvn-one-field-class poly-gvn-with-generic-fallback uint32-compare-signed \
  uint32-marks-non-int32 uint32-or-zero-removed uint32-phi-any-operand \
  uint32-unmark-not-transitive range-misses-overflow double-range-excludes-minus-zero \
  add-zero-identity; do
  sound+=("$regressions/$fault.js")
  expect 1 "$crankcase" prove --fault=$fault "$regressions/$fault.js"
  holds out "refuted: $regressions/$fault.js"
done
expect 0 "$crankcase" prove "${sound[@]}"

# This program never makes the call that goes wrong.
cat >doubling.js <<'END'
function f(x) {
  return x < 0 ? x + x : 0;
}
for (var i = -3; i < 3; i++) f(i);
%OptimizeFunctionOnNextCall(f);
f(-1);
END
expect 0 "$crankcase" check --fault=range-misses-overflow doubling.js
expect 1 "$crankcase" prove --fault=range-misses-overflow --dir=shown doubling.js
holds out 'range on f'
holds out 'wrote shown/doubling-'
expect 1 "$crankcase" check --fault=range-misses-overflow shown
expect 0 "$crankcase" check shown

echo 'print(1);' >cold.js
echo 'var x = ;' >syntax.js
expect 3 "$crankcase" prove cold.js
holds out 'nothing to prove'
refuses 'syntax.js:1:9: error' "$crankcase" prove syntax.js
refuses 'missing.js' "$crankcase" prove missing.js
refuses 'unknown fault' "$crankcase" prove --fault=none-such
