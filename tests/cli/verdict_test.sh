#!/bin/bash
# No finding is hidden by how a file is stored or ends, and none is caused by the machine.
crankcase=$PWD/cli/crankcase
witness=$PWD/corpus/regressions/uint32-compare-signed.js
# shellcheck source=tests/cli/expect.sh
source tests/cli/expect.sh

list_descendants() {
  local child
  for child in $(pgrep -P "$1"); do
    echo "$child"
    list_descendants "$child"
  done
}

mkdir -p walked elsewhere
for name in walked/a.JS walked/b.mjs walked/c.cjs elsewhere/d.js; do cp "$witness" $name; done
ln -s ../elsewhere walked/link
ln -s . walked/cycle
CRANKCASE_FAULT=uint32-compare-signed expect 1 "$crankcase" check --json walked
json_holds 'it.programs === 4 && it.findings.length === 4'

printf 'print(1);\ntry { Date.now(); } catch (error) {}\n' >excluded.js
for command in run check explain prove; do
  expect 2 "$crankcase" $command excluded.js
  holds err 'excluded.js:2:'
  holds err 'Date'
done
expect 0 "$crankcase" check --engine=node excluded.js

printf 'var o = {};\nfunction f() {\n  o.missing();\n}\nf();\n' >throws.js
expect 1 "$crankcase" run throws.js
holds err 'o.missing'
holds err 'at f (throws.js:3:'
expect 0 "$crankcase" check throws.js
holds out 'throws.js: TypeError'
holds out '1 ended in an exception; 1 never ran optimized code'

# An interrupted check reports what it has, and does not claim success.
mkfifo blocking.js
"$crankcase" check --jobs=1 --fault=uint32-compare-signed "$witness" blocking.js >out 2>err &
exec 3>blocking.js
until grep -q 'of 2 files checked' err; do sleep 0.2; done
kill -TERM $!
wait $!
(($? == 1)) || fail 'the finding does not make the exit code 1'
exec 3>&-
holds out '1 with a finding'
holds out 'interrupted: 1 files were not checked'

# Every kind of process is killed or suspended, a few times.
for engine in '' node; do
  "$crankcase" fuzz ${engine:+--engine=$engine} --time=forever --jobs=1 --no-seeds --seed=1 \
    "--dir=disturbed-$engine" --json >out 2>err &
  campaign=$!
  until compgen -G "disturbed-$engine/corpus/*.js" >/dev/null; do sleep 0.1; done
  for depth in 2 1 3 2 3; do
    sleep 0.5
    victim=$(list_descendants $campaign | sed -n "${depth}p")
    [[ -z $victim ]] || { kill -STOP "$victim" && sleep 0.2 && kill -KILL "$victim"; }
  done
  sleep 1
  kill -TERM $campaign
  wait $campaign || fail "the exit code is not 0 with --engine=$engine"
  json_holds 'it.findings.length === 0 && it.restarts > 0'
done
