#!/bin/bash
# Each example of a Crankshaft bug is still a miscompilation on its engine, and each engine agrees
# with the reference on a program that needs a global scope.
set -euo pipefail

echo 'implicit = [-0, , NaN]; print(this.implicit.length);' >"$TEST_TMPDIR/fine.js"
for engine in node4/node node6/node quickjs/qjs; do
  cli/crankcase check --engine="$(tools/setup "${engine%/*}")/bin/${engine#*/}" "$TEST_TMPDIR/fine.js"
done

for name in node4 node6; do
  examples=(corpus/engines/"$name"/*.js)
  report=$(cli/crankcase check --json --engine="$(tools/setup "$name")/bin/node" "${examples[@]}") || true
  found=$(grep -c '"kind": "miscompilation"' <<<"$report")
  if ((found != ${#examples[@]})); then
    echo "$name: only $found of ${#examples[@]} examples fail: $report"
    exit 1
  fi
done
