#!/bin/bash
# A team's triage: findings, merge, moved directories, and a campaign directory of version 1.
crankcase=$PWD/cli/crankcase
witnesses=$PWD/corpus/regressions
version1=$PWD/tests/fuzz/campaign/version1
# shellcheck source=tests/cli/expect.sh
source tests/cli/expect.sh

# find_fault DIRECTORY FAULT EXTRA_STATEMENT OPTION...: a campaign on that fault's witness.
find_fault() {
  mkdir -p "$1/corpus"
  { cat "$witnesses/$2.js" && echo "$3"; } >"$1/corpus/0.js"
  expect 1 "$crankcase" fuzz "--dir=$1" "--fault=$2" --programs=1 --jobs=1 --no-seeds "${@:4}"
  rm "$1/corpus/0.js"
}
resume() {
  expect "$1" "$crankcase" fuzz "--dir=$2" --programs=1 --jobs=1 --no-seeds --seed=1 --json "${@:3}"
}

modulo=wrong-value.lowering.mod
cp -rL "$version1" old
chmod -R u+w old
expect 0 "$crankcase" findings list --dir=old --json
json_holds "it.length === 1 && it[0].signature === '$modulo' && it[0].count === 1"
expect 0 diff -r "$version1" old
# The finding needs its fault, which these options lack.
resume 1 old --oracles=result
json_holds "it.findings[0].signature === '$modulo' && it.fixed.length + it.new.length === 0"
expect 0 diff -r "$version1/corpus" old/corpus
cp old/campaign.json out
json_holds 'it.version === 2 && it.samples.at(-1).programs === 5'
find_fault old mod-pow2-falls-through 'var other;'
expect 0 "$crankcase" findings --dir=old --json
json_holds 'it.length === 1 && it[0].count === 2 && it[0].first_seen.build === "unknown"'
json_holds 'it[0].last_seen.build !== "unknown" && Date.parse(it[0].last_seen.time) > 0'

echo 'function helper() {}' >helper.js
find_fault new mod-pow2-falls-through 'helper();' --prelude=helper.js
find_fault new uint32-compare-signed ''
rm helper.js
expect 0 "$crankcase" findings list --dir=new --since=1h --json
unsigned=$(json "it.find((finding) => finding.signature !== '$modulo').signature")
expect 0 "$crankcase" findings list --dir=new --since=2999-01-01
prints 'no findings'

# A finding reproduces after a move, with its prelude.
cp -r "new/findings/$modulo" 'mailed finding'
mv new renamed
expect 1 bash 'mailed finding/command.txt'
holds out "$modulo"
expect 1 "$crankcase" findings verify '--dir=mailed finding'
holds out "still open: $modulo"
mv renamed new

# Decisions survive a resume, whether marked or edited by hand.
expect 0 "$crankcase" findings mark "$unsigned" "--duplicate-of=$modulo" '--note=<i>seen' --dir=new
holds new/summary.html '&lt;i&gt;seen'
refuses 'duplicate of itself' "$crankcase" findings mark $modulo "--duplicate-of=$unsigned" --dir=new
sed -i "s/\"status\": \"open\"/\"status\": \"Won't fix\", \"owner\": \"compiler team\"/" \
  "new/findings/$modulo/finding.json"
resume 0 new
json_holds 'it.findings.length === 0 && it.dismissed.length === 2'
holds "new/findings/$modulo/finding.json" 'compiler team'
expect 0 "$crankcase" findings verify --dir=new --json
json_holds 'it.map((finding) => finding.status).sort().join() === "duplicate,wont-fix"'

# A duplicate that outlives the fix of its original is a bug of its own.
cp -r new repaired
sed -i 's/--fault=mod-pow2-falls-through/--oracles=all/' "repaired/findings/$modulo/finding.json"
expect 0 "$crankcase" findings mark $modulo --status=open --dir=repaired
expect 1 "$crankcase" findings verify --dir=repaired
holds out "fixed: $modulo"
holds out "still open: $unsigned"

: >"repaired/findings/$unsigned/finding.json"
expect 3 "$crankcase" findings verify --dir=repaired
holds out 'finding.json is damaged'
resume 1 repaired
expect 0 "$crankcase" findings mark "$unsigned" --status=open --dir=repaired
expect 1 "$crankcase" findings verify --dir=repaired

echo 'print(1);' >old/corpus/mine.js
echo 'print(2);' >new/corpus/mine.js
expect 0 "$crankcase" fuzz --dir=large --programs=300 --jobs=1 --no-seeds --seed=2
for _ in first again; do
  expect 0 "$crankcase" merge old new large --out=merged --json
  json_holds 'it.findings === 2 && it.programs === 309 && it.corpus < it.corpus_before'
  expect 0 "$crankcase" findings --dir=merged --json
  json_holds "it.find((finding) => finding.signature === '$modulo').count === 3"
done
expect 0 grep -rlx 'print([12]);' merged/corpus
(($(wc -l <out) == 2)) || fail "a user's file is lost"
expect 0 grep -rl 'helper();' "merged/findings/$modulo"
expect 0 "$crankcase" reach --dir=merged --json
json_holds 'it.Mutators["boundary-constant"].programs > 0 && it.Passes.gvn > 0'

refuses 'holds neither' "$crankcase" findings --dir=none
refuses 'holds neither' "$crankcase" merge none --out=merged
refuses "no finding 'none'" "$crankcase" findings mark none --note=x --dir=new
refuses 'neither a date' "$crankcase" findings --since=soon --dir=new
