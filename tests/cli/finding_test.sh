#!/bin/bash
# A planted fault from the first hit to its blame, with the unpacked release.
archive=$PWD/crankcase.tar.gz
# shellcheck source=tests/cli/expect.sh
source tests/cli/expect.sh
mkdir 'un packed'
tar -C 'un packed' -xzf "$archive"
crankcase="$PWD/un packed/crankcase/crankcase"
# libFuzzer starts copies of itself through a shell, without quoting its own path.
ln -s 'un packed/crankcase/crankcase_fuzzer' .
fuzzer=./crankcase_fuzzer
fault=uint32-compare-signed

expect 0 ldd "$crankcase" "$(readlink -f $fuzzer)"
if grep -F "$CRANKCASE_CACHE/environments" out; then fail 'the release needs the build cache'; fi

expect 0 "$crankcase" faults --json
json_holds "it.some((fault) => fault.name === '$fault' && fault.component === 'uint32')"

expect 1 "$crankcase" fuzz --fault=$fault --no-seeds --stop-on-first --seed=1 --jobs=1 \
  --time=forever --json
file=$(json 'it.findings[0].file')
signature=$(json 'it.findings[0].signature')
directory=crankcase-campaign/findings/$signature
[[ $file == "$directory/original.js" ]] || fail "unexpected path: $file"

expect 1 bash "$directory/command.txt"
holds out "$signature"
expect 0 "$crankcase" check "$file"
expect 1 "$crankcase" explain --fault=$fault --json "$file"
json_holds "it.signature === '$signature' && ['uint32', 'lowering'].includes(it.blame)"

cp "$file" input.js
expect 0 "$crankcase" reduce --fault=$fault input.js --out=reduced.js
expect 0 cmp input.js "$file"
(($(wc -c <reduced.js) * 2 < $(wc -c <input.js))) || fail 'hardly reduced'
expect 1 "$crankcase" check --fault=$fault reduced.js

expect 1 "$crankcase" fuzz --programs=5 --jobs=1 --no-seeds --json
json_holds "it.findings[0].signature === '$signature' && it.fixed.length === 0"

for run in first resumed; do
  expect 0 "$crankcase" score --fault=$fault --trials=2 --time=5m --json
  json_holds "it.faults.length === 1 && it.faults[0].found === 2 && it.faults[0].median_seconds > 0"
  cp out $run.json
done
holds err 'resuming after 2 saved trials'
expect 0 cmp first.json resumed.json
holds crankcase-score/survival.svg '<polyline'

mkdir grown merged
expect 0 "$fuzzer" "$file"
expect 0 "$fuzzer" -runs=100 -seed=1 grown
expect 0 "$fuzzer" -merge=1 merged grown
expect 0 "$crankcase" check merged

export CRANKCASE_FAULT=$fault
expect 77 "$fuzzer" "$file"
token=$(sed -n 's/^DEDUP_TOKEN: //p' err | head -n 1)
[[ -n $token && $signature == "$token"* ]] || fail "the token '$token' does not begin $signature"
expect 0 "$fuzzer" -minimize_crash=1 -runs=50 -seed=1 -exact_artifact_path=minimized input.js
(($(wc -c <minimized) < $(wc -c <input.js))) || fail 'not minimized'
expect 1 "$crankcase" check --fault=$fault minimized
