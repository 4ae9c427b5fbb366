#!/usr/bin/env bash
# Domination by frames, against the line search.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

lists_the_same() { # 'QUESTION' OPTION...
  local question
  read -ra question <<<"$1"
  queensat solve "${question[@]}" --all --format judge --engine dfs | sort >expected && [ -s expected ] &&
    queensat solve "${question[@]}" --all --format judge --split frame "${@:2}" | sort | diff expected -
}
for goal in dominate independent total; do
  check "$goal: the same solutions" lists_the_same "7 --goal $goal"
  thoroughly check "$goal: the same classes" lists_the_same "9 --goal $goal --unique"
done
check "with no waste to spare" lists_the_same '11 --goal dominate'
check "without a box" lists_the_same '4 --goal dominate --queens 3'
for waste in border both none; do
  check "--waste $waste" lists_the_same '6 --goal dominate' --waste "$waste"
done
check "without symmetry clauses" lists_the_same '7 --goal dominate --unique' --symmetry none

certifies_the_same() { # 'QUESTION' OPTION...
  local question
  read -ra question <<<"$1"
  rm -rf c && queensat certify "${question[@]}" "${@:2}" --out c >/dev/null && grep -qx 'split frame' c/manifest.txt &&
    exits 0 '^verified' queensat verify c &&
    queensat solve "${question[@]}" --all --format judge --engine dfs | sort | diff - <(sort c/solutions.txt)
}
for goal in dominate independent total; do
  check "$goal: the same in a certificate" certifies_the_same "7 --goal $goal"
  thoroughly check "$goal: on an even board" certifies_the_same "8 --goal $goal"
done
check "of more queens than the optimum" certifies_the_same '6 --goal dominate --queens 4'
check "under the mirror alone" certifies_the_same '6 --goal independent' --symmetry mirror
printf '%s\n' x..... ...... ..Q... ...... ...... .....x >instance.txt
check "of an instance" certifies_the_same 'instance.txt --goal dominate --queens 4'
check "a stored list by frames" exits 0 'exactly 4 optimal' queensat verify "$QS_SOURCE/tests/fixtures/version-3/certificates/list"

# Version 2 had no frames, and the depth that it chose for N=7 was 7.
queensat certify 7 --goal dominate --cubes 7 --shard 1/2 --out begun >/dev/null
check "a list that was begun by lines goes on so" exits 0 '^solutions: 86' queensat certify 7 --goal dominate --out begun
check "and has version 2" prints 'queensat-certificate 2' head -n 1 begun/manifest.txt

clauses() { stat_of clauses queensat count 10 --goal dominate --queens 5 --split frame "$@"; }
check "--waste changes the formulas" different_output 'clauses --waste both' clauses
check "and so does --amk" different_output 'clauses --amk bdd' clauses
check "a solver finds every board" prints 0 stat_of boards-dfs queensat count 10 --goal dominate --split frame
check "the hybrid takes frames" prints frame stat_of split queensat count 23 --goal dominate --queens 11

while IFS='|' read -r reason arguments; do
  # shellcheck disable=SC2086
  check "refused: $arguments" refuses "$reason" queensat count 8 $arguments
done <<'END'
for the kinds of domination|--split frame
--split does not go with --goal armies|--goal armies --split frame
for --goal place|--goal dominate --split rows
only for --variant classic|--goal dominate --split frame --variant toroidal
--engine is dfs|--goal dominate --split frame --engine dfs
needs --cubes auto|--goal dominate --split frame --cubes none
need the parts of --split auto|--goal dominate --split frame --shard 1/2
END

printf '%s\n' '[experiment]' version=2 task=count problems=6 '[vary]' split=all '[fixed]' cubes=auto >placing.ini
check "split=all stays the three of placing" exits 0 '^# 3 runs' queensat experiment run placing.ini --dry-run
printf '%s\n' '[experiment]' version=2 task=count problems=6 '[vary]' waste=all '[fixed]' goal=dominate split=frame cubes=auto >waste.ini
check "a study varies the waste" exits 0 'waste=sides' eval 'queensat experiment run waste.ini --out out && queensat experiment report out'
