#!/usr/bin/env bash
# Suggestions, advice and notes.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

# lacks PATTERN CHECK...: the check passes, and nothing on standard error matches.
lacks() { "${@:2}" && ! grep -E -- "$1" err.txt; }
check "no suggestion for a far value" lacks 'did you mean' refuses 'one of: classic' \
  queensat solve 8 --variant domination
check "nor for a far option" lacks 'did you mean' refuses 'solve --help' queensat solve 8 --verbose
check "nor for a far command" lacks 'did you mean' refuses 'one of: judge' queensat benchmark
check "but for two letters swapped" refuses "did you mean 'toroidal'" queensat solve 8 --variant torodial

check "an idle solver is noted" exits 0 '--amo applies only to SAT, which found [0-9]+ of 14200.*--engine sat' \
  queensat count 12 --amo product
check "also under DFS alone" exits 0 '--shuffle applies only to SAT, which found 0 of 1' \
  queensat solve 8 --engine dfs --shuffle 1
check "but not for an option at its default" lacks . exits 0 14200 queensat count 12 --cubes auto --solver picosat
check "but not a busy one" lacks . exits 0 14200 queensat count 12 --amo product --engine sat
check "nor an option that DFS follows" lacks . exits 0 14200 queensat count 12 --symmetry mirror

printf 'n = 6\nblocks = [[1,2]]' >lopsided
printf 'n = 6\nblocks = [[1,1]]' >diagonal
for command in count solve encode; do
  check "$command notes an absent symmetry" exits 0 'lex has no effect' queensat "$command" lopsided --symmetry lex
done
check "also where the instance has another" exits 0 'mirror has no effect' queensat count diagonal --symmetry mirror
check "which lex uses" lacks . exits 0 '^4$' queensat count diagonal --symmetry lex

printf 'n = 10000\nblocks = [[1,2]]' >huge
check "no advice that would be refused" lacks 'cubes none' exits 3 'time limit' \
  queensat count huge --time-limit 0.000001

help_of() { queensat "$1" --help | tr -s ' \n' ' '; }
check "grade's help has its time limit" exits 0 'time-limit [^-]*default: 2\)' help_of grade
check "and its memory limit" exits 0 'memory-limit [^-]*default: 256M' help_of grade
