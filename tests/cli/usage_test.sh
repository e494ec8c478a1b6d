#!/bin/bash
# The commands on sound programs and on bad input.
crankcase=$PWD/cli/crankcase
kernels=$PWD/bench/kernels
# shellcheck source=tests/cli/expect.sh
source tests/cli/expect.sh

echo 'var x = 6; function f(n) { return n * 7; }' >first.js
echo 'print(f(x), "é");' >'second file.js'
echo 'print(1); null.x;' >throws.js
echo 'for (;;) {}' >endless.js
echo 'var x = ;' >syntax.js
echo 'with (x) {}' >with.js

for tier in tiered reference baseline optimized; do
  expect 0 "$crankcase" run --tier=$tier first.js 'second file.js'
  prints '42 é'
  expect 1 "$crankcase" run --tier=$tier throws.js
  prints 1
  holds err 'Uncaught TypeError'
  expect 3 "$crankcase" run --tier=$tier --fuel=100 endless.js
done
expect 0 "$crankcase" run --tier=optimized --print=hir,asm --trace=opt first.js 'second file.js'
prints '42 é'
holds err '[opt]'

for kernel in hashing floats dispatch allocation strings closures; do
  sed s/ROUNDS/3/ "$kernels/$kernel.js" "$kernels/driver.js" >kernel.js
  expect 0 "$crankcase" run kernel.js
  prints "$(node kernel.js)"
done

for command in run check reduce explain; do
  refuses 'syntax.js:1:9: error: ' "$crankcase" $command syntax.js
  refuses 'with.js:1:1: error: ' "$crankcase" $command with.js
  refuses 'cannot read none.js: No such file' "$crankcase" $command none.js
  refuses "unknown fault 'nope'" "$crankcase" $command --fault=nope first.js
  refuses 'required' "$crankcase" $command
  expect 0 "$crankcase" $command --help
  holds out '--fault'
done
refuses "'soon' is not a time" "$crankcase" fuzz --time=soon
refuses "'-1' is not a whole number" "$crankcase" check --jobs=-1 first.js
refuses '--tier' "$crankcase" run --tier=fast first.js
refuses "'nope'" "$crankcase" run --disable=nope first.js
echo '// crankcase: disable=phis' >required.js
refuses "required.js:1:1: error: there is no optional pass 'phis'" "$crankcase" check required.js
refuses 'frobnicate' "$crankcase" frobnicate
refuses 'shows no finding' "$crankcase" reduce first.js
refuses 'would overwrite' "$crankcase" explain first.js --html=./first.js
refuses 'first.js' "$crankcase" fuzz --dir=first.js
mkdir empty
refuses 'no .js file in empty' "$crankcase" check empty

expect 0 "$crankcase" check throws.js
expect 3 "$crankcase" check --fuel=100 --json endless.js
json_holds 'it.programs === 1 && it.inconclusive === 1 && it.agreed === 0'
expect 0 "$crankcase" explain --json --html=page.html first.js
json_holds 'it.kind === null'
holds page.html 'n * 7'

expect 0 "$crankcase" gen --seed=5 --count=20 --out=programs
expect 0 "$crankcase" gen --seed=5 --count=20 --out=again
expect 0 diff -r programs again
expect 0 "$crankcase" check --jobs=2 --json programs
json_holds 'it.programs === 20 && it.agreed === 20 && it.findings.length === 0'
json_holds 'it.optimized > 10 && it.deoptimized > 0 && it.optimized_ticks > 0 && it.seconds > 0'

expect 0 "$crankcase" fuzz --programs=20 --jobs=2 --seed=1 --no-seeds --dir=campaign --json
json_holds 'it.programs === 40 && it.findings.length === 0'
expect 0 "$crankcase" reach --dir=campaign
holds out 'NOT REACHED'

# Ctrl-C reaches the whole process group.
set -m
"$crankcase" fuzz --time=forever --no-seeds --dir=interrupted --json >out 2>err &
until compgen -G 'interrupted/corpus/*.js' >/dev/null; do sleep 0.1; done
kill -INT -- -$!
wait $! || fail 'Ctrl-C is no error'
json_holds 'it.programs > 0 && it.findings.length === 0'
holds interrupted/summary.html 'Crankcase campaign'
