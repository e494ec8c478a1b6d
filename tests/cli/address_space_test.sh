#!/bin/bash
# A limit on address space is never blamed on the JIT.
crankcase=$PWD/cli/crankcase
# shellcheck source=tests/cli/expect.sh
source tests/cli/expect.sh

# limit_to KILOBYTES COMMAND...
limit_to() {
  (ulimit -v "$1" && "${@:2}")
}

echo 'var sum = 0; for (var i = 0; i < 5000; i++) sum += i * i; print(sum);' >small.js
echo 'var kept = []; for (var i = 0; i < 20; i++) kept.push(new ArrayBuffer(1e7));' >large.js

expect 0 limit_to 2000000 "$crankcase" run small.js
prints 41654167500
expect 0 limit_to 2000000 "$crankcase" check small.js
expect 0 "$crankcase" check large.js

for command in run check; do
  expect 3 limit_to 2000000 "$crankcase" "$command" large.js
  cat out err >all
  holds all 'ulimit -v'
  refuses 'ulimit -v' limit_to 1000000 "$crankcase" "$command" small.js
done
