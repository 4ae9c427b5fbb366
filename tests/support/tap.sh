# shellcheck shell=bash
# Sourced by the command-line tests. Each runs in a scratch folder, with the program under test
# on PATH, and reports in TAP. `make check` sets the two folders.
#
# Every check must fail if queensat prints nothing and exits 0, or 2; .ci/impostors.sh tries both.
# Mark the few that do not run queensat at all with `without_queensat`.
#
# A pipe fails if any of its commands does, so cut output short with sed, not head. <(...) and
# $(...) in an argument lose a failure: compare two commands with `same_output`.
#
# No verdict may depend on the machine's speed: see `await` and `with_time_until`.
set -u -o pipefail
: "${QS_SOURCE:?}" "${QS_BUILD:?}"
PATH=$QS_BUILD:$QS_BUILD/tests:$PATH
scratch=$(mktemp -d)
tests=0
finish() {
  echo "1..$tests"
  rm -rf "$scratch"
}
trap finish EXIT
cd "$scratch" || exit
exec </dev/null

# check NAME COMMAND...: passes if the command succeeds.
check() {
  local output
  tests=$((tests + 1))
  if output=$("${@:2}" 2>&1); then
    echo "ok $tests - $1"
  else
    echo "not ok $tests - $1"
    head -n 30 <<<"$output" | sed 's/^/# /'
  fi
}

skip() {
  tests=$((tests + 1))
  echo "ok $tests - $1 # SKIP $2"
}

# check_with PROGRAM NAME COMMAND...: skipped where the program is not installed.
check_with() {
  if command -v "$1" >/dev/null; then check "${@:2}"; else skip "$2" "no $1"; fi
}

# thoroughly check...: marks a check that needs a heavy tool, such as TeX, or that only repeats
# others at a larger scale. It runs if QS_THOROUGH is set, which .ci/run does for one build.
thoroughly() {
  if [ -n "${QS_THOROUGH:-}" ]; then
    "$@"
  else
    [ "$1" = check ] || shift
    skip "$2" "QS_THOROUGH is not set"
  fi
}

# without_queensat check...: marks a check of something else, such as the docs or the submission.
without_queensat() {
  [ -n "${QS_IMPOSTOR:-}" ] || "$@"
}

# prints TEXT COMMAND...: succeeds, with exactly TEXT and a newline on standard output.
prints() {
  "${@:2}" >out.txt && diff <(printf '%s\n' "$1") out.txt
}

# exits STATUS PATTERN COMMAND...: the status, and the pattern somewhere in what it prints.
exits() {
  "${@:3}" >out.txt 2>err.txt
  local status=$?
  cat out.txt err.txt
  echo "status $status"
  [ "$status" -eq "$1" ] && grep -qE -- "$2" out.txt err.txt
}

# refuses PATTERN COMMAND...: status 2, a one-line error and no output.
refuses() {
  exits 2 "$@" && [ ! -s out.txt ] && [ "$(wc -l <err.txt)" -eq 1 ]
}

# Runs two lines of shell. Each must succeed and print something.
run_both() {
  eval "$1" >first.out && eval "$2" >second.out && [ -s first.out ] && [ -s second.out ]
}

# same_output 'COMMAND' 'COMMAND'
same_output() {
  run_both "$@" && cmp first.out second.out
}

# different_output 'COMMAND' 'COMMAND'
different_output() {
  run_both "$@" && ! cmp -s first.out second.out
}

# await PID COMMAND...: waits until the command succeeds. Fails if the process ends before that,
# or, so that no test hangs, after two minutes.
await() {
  local give_up=$((SECONDS + 120))
  until "${@:2}"; do
    if ! kill -0 "$1" 2>/dev/null || [ "$SECONDS" -ge "$give_up" ]; then
      "${@:2}"
      return
    fi
    sleep 0.02
  done
}

# with_time_until 'CONDITION' COMMAND...: for a time limit that must strike after something has
# happened. Runs the command with an ever longer --time-limit until the condition shows that it
# has, and returns the status of that run.
with_time_until() {
  local seconds status
  for seconds in 0.02 0.05 0.1 0.2 0.4 0.8 1.6 3 6 12 24; do
    "${@:2}" --time-limit "$seconds"
    status=$?
    if eval "$1"; then return "$status"; fi
  done
  echo "no time limit was long enough for: $1"
  return 99
}

# has_ended PID-FILE: the process that the file names is gone, or goes soon.
has_ended() {
  [ -s "$1" ] && await $$ is_dead "$(cat "$1")"
}
is_dead() {
  [[ $(ps -o stat= -p "$1") != [RSDT]* ]]
}

# given INPUT COMMAND...: INPUT, with its backslash escapes expanded, is standard input.
given() {
  printf '%b' "$1" | "${@:2}"
  return "${PIPESTATUS[1]}" # the command need not read it all
}

# capped COMMAND...: within the judge's 256 MB. Sanitizers need far more address space.
capped() {
  if [ -n "${QS_SANITIZED:-}" ]; then "$@"; else (ulimit -v 262144 && exec "$@"); fi
}

# stat_of NAME COMMAND...: one value of --stats.
stat_of() {
  { "${@:2}" --stats >/dev/null; } 2>&1 | sed -n "s/^$1: //p"
}

# full_marks N [OPTION]...
full_marks() {
  echo "$1" | capped queensat judge "${@:2}" | judge-checker "$1"
}
