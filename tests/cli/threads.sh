#!/usr/bin/env bash
# Everything that uses threads, with more of them than cores. CI also runs this under ThreadSanitizer.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

same() { queensat "$@" --threads 1 >one && queensat "$@" --threads 5 >five && [ -s one ] && cmp one five; }
check "SAT, in order" same solve 11 --all --engine sat
check "SAT, stopped early" same solve 15 --limit 2000 --engine sat
check "DFS" same solve 14 --limit 20000 --unique --engine dfs --format perm
# DFS is slow to find this instance's first board, so SAT keeps getting turns.
in_turns() {
  local search=(solve instance --all --sat-budget 20000)
  queensat generate blocked 30 75% --seed 4 >instance && same "${search[@]}" &&
    [ "$(stat_of switches queensat "${search[@]}" --threads 5)" -ge 3 ]
}
check "both in turns" in_turns
check "the counter" same count 14 --classes
check "the counter, with a checkpoint" prints 365596 queensat count 14 --threads 5 --checkpoint kept
for goal in dominate independent total armies; do
  check "SAT in the cubes of $goal" same solve 6 --goal "$goal" --all --engine sat
done
check "the line search" same solve 11 --goal independent --queens 7 --limit 3000 --engine dfs
check "a goal's checkpoint" prints 288 queensat count 13 --goal dominate --threads 5 --checkpoint lines
check "the whole formula in turns with SAT's cubes" same optimum 7 --goal armies --sat-budget 0
check_with picosat "a referee for each unit" same count 5 --goal armies --engine sat --solver exec:picosat
check_with picosat "an outside solver" same count 9 --engine sat --solver exec:picosat
check "a time limit reaches every thread" exits 3 partial queensat count 20 --engine sat --threads 5 --time-limit 0.5
printf '%s\n' '[experiment]' version=1 task=count problems=5..8 seeds=1..4 memory-limit=none >spec.ini
check "the experiment runner" exits 0 '16/16' queensat experiment run spec.ini --out results --jobs 5
same_certificates() {
  queensat certify "$@" --threads 1 --out alone && queensat certify "$@" --threads 5 --out crowd &&
    diff -r alone crowd && same verify crowd && rm -r alone crowd
}
check "a certificate" same_certificates 9 --cubes 2
check "and one of an optimum" same_certificates 5 --goal armies
