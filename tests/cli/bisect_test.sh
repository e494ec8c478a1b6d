#!/bin/bash
# `bisect` on a repository whose ./crankcase has a fault from one commit on, and fails to build in
# others.
crankcase=$PWD/cli/crankcase
witness=$PWD/corpus/regressions/uint32-compare-signed.js
# shellcheck source=tests/cli/expect.sh
source tests/cli/expect.sh
export HOME=$PWD TMPDIR=$PWD/temporary
mkdir temporary
git init -q repository
git() { command git -C repository -c user.name=test -c user.email=test@example.invalid "$@"; }

for state in good broken good broken good bad broken bad broken bad; do
  case $state in
    good) body="exec '$crankcase' \"\$@\"" ;;
    bad) body="exec '$crankcase' \"\$@\" --fault=uint32-compare-signed" ;;
    broken) body='echo "compile error" >&2; exit 1' ;;
  esac
  printf '#!/bin/bash\n%s\n' "$body" >repository/crankcase
  chmod +x repository/crankcase
  git add crankcase
  git commit -q --allow-empty -m "$state"
done
echo 'uncommitted' >>repository/crankcase
bisect=("$crankcase" bisect "$witness" --repository=repository)

expect 0 "${bisect[@]}" --good=HEAD~9 --json
json_holds "it.commit === '$(git rev-parse HEAD~4)'"
[[ $(git worktree list | wc -l) == 1 && -z $(ls temporary) ]] || fail 'the worktree is left'
holds repository/crankcase uncommitted

# With a broken commit just before the first bad one, either may be the cause.
git stash -q
git checkout -q HEAD~6
git checkout -q '@{-1}' -- crankcase
git commit -q -m 'bad after broken'
expect 3 "${bisect[@]}" --good=HEAD~4 --json
json_holds 'it.commit === null && it.candidates.length === 2 && it.skipped.length >= 1'

expect 2 "${bisect[@]}" --good=HEAD~4 --bad=HEAD~2
holds err 'must show a finding'
refuses "'nowhere' is no commit" "${bisect[@]}" --good=nowhere
