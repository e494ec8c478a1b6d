#!/bin/bash
# The reference and the engine share lang/, so only another engine shows a mistake there. The seeds
# and PROGRAM_COUNT generated programs must give the same output and final state on node.
# Usage: node_test.sh [PROGRAM_COUNT [SEED]]
set -euo pipefail

program_count=${1:-300}
seed=${2:-1}
node=$(tools/setup node)/bin/node

# Two seeds cannot be compared. In 111, V8 converts the key of `a[key]++` twice, where the standard
# converts it once. On 005, node exceeds the timeout.
seeds=()
for file in corpus/seeds/*.js; do
  [[ $file == */seed-111.js || $file == */seed-005.js ]] || seeds+=("$file")
done

cli/crankcase gen --seed="$seed" --count="$program_count" --out="$TEST_TMPDIR/generated"
status=0
report=$(cli/crankcase check --json --engine="$node" "${seeds[@]}" "$TEST_TMPDIR/generated") || status=$?
echo "$report"

# A program that reaches a limit was not compared, so few may.
"$node" -e '
  const [report, generated] = process.argv.slice(1).map((text) => JSON.parse(text));
  const passed = report.findings.length === 0 && report.programs > generated && report.agreed >= 0.99 * report.programs;
  process.exit(passed ? 0 : 1);
' "$report" "$program_count"
((status == 0 || status == 3))
