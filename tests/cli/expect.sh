# shellcheck shell=bash
# Assertions for tests that run commands as a user does, in an empty directory.
set -uo pipefail
cd "$TEST_TMPDIR" || exit 1

fail() {
  printf 'FAILED at line %s: %s\n--- stdout\n%s\n--- stderr\n%s\n' \
    "${BASH_LINENO[-2]}" "$1" "$(<out)" "$(<err)"
  exit 1
}

# expect CODE COMMAND...: runs the command, and leaves its output in the files `out` and `err`.
expect() {
  "${@:2}" >out 2>err
  local code=$?
  ((code == $1)) || fail "exit code $code, not $1: ${*:2}"
}

# holds FILE TEXT
holds() {
  grep -qF -- "$2" "$1" || fail "$1 lacks: $2"
}

# prints TEXT: all of stdout.
prints() {
  [[ $(<out) == "$1" ]] || fail "stdout is not: $1"
}

# refuses TEXT COMMAND...: exit code 2, nothing on stdout, and one line with TEXT on stderr.
refuses() {
  expect 2 "${@:2}"
  prints ''
  holds err "$1"
  (($(wc -l <err) == 1)) || fail 'not one line'
}

# json EXPRESSION: evaluates JavaScript with stdout parsed as `it`.
json() {
  node -p "const it = JSON.parse(fs.readFileSync('out', 'utf8')); $1"
}

json_holds() {
  [[ $(json "$1") == true ]] || fail "not true: $1"
}
