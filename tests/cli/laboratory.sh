#!/usr/bin/env bash
# What a newcomer starts from: the files of `experiment init`, and the shipped study of rivals.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

check "init says what comes next" exits 0 "run 'my study/study.ini'" queensat experiment init 'my study'
keeps_edits() {
  echo '// mine' >>'my study/mine.c' && refuses 'is there already' queensat experiment init 'my study' &&
    grep -qx '// mine' 'my study/mine.c'
}
check "it overwrites nothing" keeps_edits

read -ra flags < <(pkg-config --cflags glib-2.0)
twins() {
  cc -shared -fPIC 'my study/mine.c' -I"$QS_SOURCE" "${flags[@]}" -o 'my study/mine.so' &&
    same_output "queensat encode 11 --amo 'plugin:my study/mine.so' | grep -v '^c'" \
      "queensat encode 11 --amo \"exec:'my study/mine.py'\" | grep -v '^c'"
}
check_with python3 "the C twin gives the script's formula" twins

# Sanitizers cannot run within a study's memory limit.
if [ -n "${QS_SANITIZED:-}" ]; then exit; fi

# answers FOLDER: each row's name, with its status and answer.
answers() {
  awk -F= 'FNR == 1 && NR > 1 { print row } $1 ~ /^(status|answer)$/ { found[$1] = $2 }
    $1 == "configuration" { row = $2 ": " found["status"] " " found["answer"] } END { print row }' \
    "$1"/runs/* | LC_ALL=C sort -u
}
all_rows() {
  sed -i 's/^task=.*/task=count/; s/^problems=.*/problems=8/; s/^# \(\[configuration\|amo=\)/\1/' 'my study/study.ini' &&
    queensat experiment run 'my study/study.ini' --out starter >/dev/null && answers starter
}
check_with python3 "the starter's rows run, and so does its plug-in" prints \
  "$(printf '%s: solved 92\n' bitwise 'mine in C' mine pairwise sequential)" all_rows

is_large_enough() {
  queensat experiment init "whole-$1" --goal "$1" &&
    exits 0 '^# [0-9]+ runs' queensat experiment run "whole-$1/study.ini" --dry-run && [ ! -s err.txt ]
}
# goal_rows GOAL: on the 5×5 board, while PATH leads to another queensat first.
mkdir decoy && printf '#!/bin/sh\nexit 1\n' >decoy/queensat && chmod +x decoy/queensat
goal_rows() {
  queensat experiment init "$1" --goal "$1" >/dev/null &&
    sed -i 's/^problems=.*/problems=5/; s/^seeds=.*/seeds=1/' "$1/study.ini" &&
    PATH=$PWD/decoy:$PATH "$QS_BUILD/queensat" experiment run "$1/study.ini" --out "$1/results" >/dev/null &&
    answers "$1/results"
}
all_find() { printf "%s: solved $1\n" 'my counter' 'my model' 'my order' 'my symmetry' 'no symmetry' queensat; }
check "the starter has enough problems" is_large_enough place
check "and a goal's has enough seeds" is_large_enough dominate
# The optima are those of OEIS A075458, A075324 and A250000.
check_with python3 "the starter for dominate" prints "$(all_find 3)" goal_rows dominate
thoroughly check_with python3 "for independent" prints "$(all_find 3)" goal_rows independent
thoroughly check_with python3 "for total" prints "$(all_find 3)" goal_rows total
thoroughly check_with python3 "for armies" prints "$(all_find 4)" goal_rows armies
one_more_line() {
  sed -i 's/^    for square in squares:/    formula.at_most(0, [formula.queen((0, 0))])\n&/' dominate/model.py &&
    refuses 'model.py.*forbids the solution \(1,1\)' queensat optimum 5 --goal dominate --engine sat --model exec:dominate/model.py
}
check_with python3 "a line that loses a solution is refused" one_more_line

# Every shipped spec opens. Small instances stand in for the files that are not shipped.
opens() {
  local name
  mkdir -p shipped/csplib/{blocked,diagonals} && cp -r --no-preserve=mode "$QS_SOURCE"/experiments/studies/. shipped &&
    for name in $(grep -oE 'csplib/[a-z]+/\*[^;]*' "shipped/$1" | tr '*' x); do echo 'n = 5' >"shipped/$name"; done &&
    mkdir -p shipped/Cardinality-CDCL/benchmarks/KNF &&
    echo 'p knf 1 0' | tee shipped/Cardinality-CDCL/benchmarks/KNF/{maxsquare-1,magicsq-4}.knf &&
    exits 0 '^# [1-9][0-9]* runs' queensat experiment run "shipped/$1" --dry-run
}
for spec in "$QS_SOURCE"/experiments/studies/*.ini; do
  if grep -q cadical "$spec" && [ ! -e "$QS_BUILD/.libs/cadical.so" ]; then
    skip "the shipped ${spec##*/}" "no CaDiCaL"
  else
    check "the shipped ${spec##*/}" opens "${spec##*/}"
  fi
done

cp -r "$QS_SOURCE/experiments/studies/models" .
sed 's/^problems=.*/problems=7/; /^seeds=/d' "$QS_SOURCE/experiments/studies/rivals.ini" >rivals.ini
queensat experiment run rivals.ini --out rivals >/dev/null 2>&1
counts_40() { answers rivals | grep -x "$1: solved 40"; }
check "rivals: our SAT engine" counts_40 SAT
check "rivals: our DFS" counts_40 DFS
check_with clasp "rivals: clasp" counts_40 clasp
check_with clingo "rivals: clingo" counts_40 clingo
check_with cryptominisat5 "rivals: CryptoMiniSat" counts_40 CryptoMiniSat
check_with fzn-gecode "rivals: MiniZinc" counts_40 MiniZinc
check "a rival that is not installed is left out with a note" exits 0 'clingo.*not installed' \
  env PATH="$QS_BUILD" queensat experiment run rivals --dry-run
