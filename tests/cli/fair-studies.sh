#!/usr/bin/env bash
# Scripts in studies: known by what they print, run once, and off the clock. Answers against the
# bounds of other runs. The optima are OEIS A250000 and A075458.
# shellcheck disable=SC2016,SC2119,SC2120
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

limit=memory-limit=2G
[ -z "${QS_SANITIZED:-}" ] || limit=memory-limit=none
mkdir home
spec() { printf '%s\n' '[experiment]' version=2 "$limit" "task=$1" "problems=$2" "${@:3}" >home/spec.ini; }
fresh() { rm -rf out calls && spec "$@"; }
run() { queensat experiment run home/spec.ini --out out "$@"; }
report() { queensat experiment report out; }
field() { sed -n "s/^$1=//p" out/runs/*.result | LC_ALL=C sort -u | paste -sd ' '; }
script() { printf '#!/bin/sh\n%s\n' "$2" >"home/$1" && chmod +x "home/$1"; }
once_each() { [ -s calls ] && [ -z "$(sort calls | uniq -d)" ]; }

# The script's own file never changes. Its module writes pairwise clauses, each COPIES times.
script mine 'echo "$1" >>calls; eval "${DURING:-}"; exec awk -v n="$1" -f home/module.awk'
module() {
  echo "BEGIN { print \"p cnf\", n, $1 * n * (n - 1) / 2
    for (c = 0; c < $1; c++) for (i = 1; i < n; i++) for (j = i + 1; j <= n; j++) print -i, -j, 0 }" >home/module.awk
}
mine=('[fixed]' amo=exec:./mine)

module 1 && fresh count 5..6 seeds=1..3 "${mine[@]}"
check "a script runs once for each length, whatever the jobs" eval 'run --jobs 3 && once_each && prints "10 4" field answer'
stored() { run && grep -lx 'p cnf 6 15' out/scripts/*/*.output && field script-outputs | grep -E 'amo:6=[0-9a-f]{12}'; }
check "its output is stored with the results" stored
check "the same output resumes" exits 0 ' 0 new runs' run
module 2 && spec count 5..7 seeds=1..3 "${mine[@]}"
check "a changed module is refused" refuses 'output of exec:./mine has changed' run
check "also with --mix" refuses 'output of exec:./mine has changed' run --mix
check "its runs are redone" exits 0 ' 9 new runs' run --rerun-changed
check "all with the new clauses" same_output 'run >/dev/null && field clauses' \
  'for n in 5 6 7; do stat_of clauses queensat count $n --engine sat --cubes none --amo exec:home/mine; done |
     LC_ALL=C sort | paste -sd " "'
two_rows() {
  rm "$(grep -l '^n=5' out/runs/* | sed -n 1p)" && cp -n out/replaced/runs/* out/runs
  exits 0 'did not print the same' report && grep -E 'mine( #2)? +1/1' out.txt && grep -E 'mine( #2)? +8/8' out.txt
}
check "merged folders keep the two encodings apart" two_rows

module 1 && fresh count 5..6 "${mine[@]}"
edited() {
  DURING='[ "$1" != 6 ] || sed -i "s/1 \* n/2 * n/; s/c < 1/c < 2/" home/module.awk' \
    exits 2 'changed while the study' run --jobs 1 && prints 5 field n
}
check "a change during the study stores nothing mixed" edited
echo 'BEGIN { exit 1 }' >home/module.awk && fresh count 5 "${mine[@]}"
check "a failing script is a crash" eval 'run && prints crashed field status'
module 1
check "which is outdated once it is mended" eval 'run --rerun-changed && prints solved field status'
module 0 && fresh count 5 seeds=1..2 "${mine[@]}"
check "a faulty script is never replayed as sound" eval 'exits 1 "not sound" run && prints wrong field status && once_each'
module 1 && fresh count 5 "${mine[@]}"
damaged() {
  run && truncate -s 5 out/scripts/*/*.output && rm out/runs/*.result && run && prints solved field status
}
check "damaged outputs are made again" damaged

# The first call alone outlasts the limit, which a run of this size is far from needing.
fresh count 5 time-limit=3 "${mine[@]}"
off_the_clock() {
  DURING='[ "$1" != 2 ] || sleep 3.1' run && prints solved field status && once_each &&
    awk "BEGIN { exit !($(field wall-seconds) < 3 && $(field script-seconds) > 3) }"
}
check "a script's time counts neither against the limit nor in the wall time" off_the_clock
fresh first 30 '[fixed]' cubes=auto amo=exec:./mine
check "lengths that only cubes ask for" eval 'run && prints solved field status && once_each'
fresh encode 5 "${mine[@]}"
check "the task encode" eval 'run && prints solved field status && once_each'
script subsets 'echo "$@" >>calls; exec awk -v n="$1" -v k="$2" "function pick(from, left, text, i) {
  if (left == 0) line[++count] = text 0
  else for (i = from; i <= n; i++) pick(i + 1, left - 1, text (0 - i) \" \")
} BEGIN { pick(1, k + 1, \"\"); print \"p cnf\", n, count + 0; for (j = 1; j <= count; j++) print line[j] }"'
fresh optimum 4 seeds=1..2 '[fixed]' goal=dominate amk=exec:./subsets
# The first call only shows whether it names unary outputs.
check "the bounds of an optimum" eval 'run --jobs 2 && prints 2 field answer && sed -i 1d calls && once_each'

# A plug-in is first called by the audit.
cat >slow.c <<'END'
#include <stddef.h>
#include <unistd.h>
void qs_cnf_add(void *cnf, const int *literals, size_t count);
void queensat_amo(void *cnf, const int *x, size_t n, unsigned parameter) {
  static int calls;
  if (calls++ == 0) usleep(3100000);
  for (size_t i = 0; i < n; i++)
    for (size_t j = 0; j < i; j++) qs_cnf_add(cnf, (int[]){-x[i], -x[j]}, 2);
}
END
fresh count 5 time-limit=3 '[fixed]' amo=plugin:slow.so
slow_audit() {
  cc -shared -fPIC slow.c -o home/slow.so && run && prints solved field status &&
    awk "BEGIN { exit !($(field wall-seconds) < 3 && $(field off-clock-seconds) > 3) }"
}
thoroughly check_with cc "a run whose checks outlast the limit gets longer" slow_audit

fresh count 6 '[fixed]' solver=exec:picosat
refereed() {
  run && awk "BEGIN { r = $(field referee-seconds); exit !(r > 0 && $(field off-clock-seconds) == r) }"
}
check_with picosat "the referee's time is taken off" refereed

# Results for 11x11, whose armies have 17 queens, are made from a sample of a small board, so that
# nothing depends on how far a run gets.
# plant NAME SED-SCRIPT
plant() {
  sed "s/^\(n\|problem\|problem-identity\)=.*/\1=11/; s/^run=.*/run=$1/; s/^dfs-answer=.*/dfs-answer=/
    s/^\(answer\|boards\|optimum-at-least\|optimum-at-most\)=.*/\1=/
    $2" sample >"out/runs/$1.result"
}
timed_out='s/^status=.*/status=timeout/'
bounds='s/^optimum-at-least=.*/&12/; s/^optimum-at-most=.*/&30/'
# says ANSWER [SED-SCRIPT]: what a program called quick answered.
says() { plant quick "s/^answer=.*/&$1/; s/^configuration=.*/configuration=quick/; s/^program=.*/program=x/; ${2:-}"; }
with_queens() { printf '%s' "s/^task=.*/task=${2:-first}/; s/^goal=.*/&\nqueens=$1/"; }
fresh optimum 4 '[configuration ours]' goal=armies
check "a run records its bounds" eval 'run && prints 2 field optimum-at-least && mv out/runs/*.result sample'
unranked() {
  exits 1 "DISAGREEMENT.*$1" report && grep -E ',wrong,.*,quick,' out/results.csv &&
    ! grep -E '^\|.*quick' out/ranking.md && ! grep -E ',wrong,.*,ours,' out/results.csv
}
plant ours "$timed_out; $bounds"
says 0
check "an answer below a timed-out run's bound is wrong, and not ranked" unranked 'answered 0, but .* at least 12'
says 31
check "or above" unranked 'answered 31, but .* at most 30'
says UNSAT
check "or no solution at all" unranked 'answered UNSAT'
says UNSAT "$(with_queens 12)"
check "or none with fewer queens, under another task" unranked 'answered UNSAT'
says 17
check "an answer within the bounds stands" exits 0 ' quick +1/1' report
plant ours "$timed_out; s/^message=.*/message=partial result, the optimum is at least 12 and at most 30: time limit reached/"
says 11
check "bounds that a result has only in its message" unranked 'at least 12'
plant ours "s/^answer=.*/&SAT/; $(with_queens 13)"
check "a position refutes a smaller optimum" unranked 'answered 11, but .* answered SAT'
plant ours "$timed_out; s/^boards=.*/&50/; $(with_queens 3 count)"
says 49 "$(with_queens 3 count)"
check "a partial count refutes a smaller one" unranked 'answered 49, but .* found 50'
plant ours "$timed_out; $bounds; s/^goal=.*/&\nsolver=exec:other/"
says 31
check "an outside solver's refutation only disputes" eval 'exits 1 "DISAGREEMENT.*at most 30" report && ! grep ,wrong, out/results.csv'
fresh optimum 9 '[fixed]' goal=armies '[program zero]' 'command=echo 0'
alone() { exits 1 'answered 0, but a second search finds' run && exits 1 'Not ranked' report &&
  grep ,wrong, out/results.csv; }
check "a second search's bounds count too, and a report may have no row left" alone

# Wherever the limit happens to strike, what a run has reached by then is true.
honest() {
  rm -rf out && mkdir -p out/runs
  for task in optimum first count unique 'first queens=2..5' 'count queens=3..4'; do
    read -r name queens <<<"$task"
    spec "$name" '2;5;full.param' time-limit=0.03 '[vary]' 'goal=dominate;independent;armies' "$queens"
    rm -rf part && queensat experiment run home/spec.ini --out part && cp part/runs/* out/runs || return
  done
  exits 0 'virtual best' report
}
printf 'n = 2;\nblocks = [[1,1],[1,2],[2,1],[2,2]];\n' >home/full.param
thoroughly check "honest runs of all tasks never contradict each other" honest

echo '{"n": 8, "blocks": [[1, 2]]}' >home/board.json
counted() { fresh count board.json "${@:2}" && run && prints "$1" field answer; }
# Of the 92 solutions, 8 have a queen on the first row's second square, and 14 on the second's third.
check "count-from" counted 84 '[fixed]' count-from=1
check "each origin is another problem" counted '78 84' '[vary]' 'count-from=0;1'
fresh count board.json '[configuration told]' count-from=1 '[configuration untold]'
check "a row without it is refused before any run" refuses 'spec.ini:5: .*count-from' run
fresh count 'blocked 8 30' '[vary]' 'count-from=0;1'
check "a generated instance is read as it was written" same_output 'run >/dev/null && field answer' \
  'queensat generate blocked 8 30 >made.param && queensat count made.param'
