#!/usr/bin/env bash
# The best position so far, easy numbers of queens, and progress.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

# gives_best N GOAL [OPTION]...: status 3, and one valid position at the bound that the message names.
gives_best() {
  with_time_until '[ -s best ]' to_files queensat solve "$1" --goal "$2" --best --format judge "${@:3}"
  [ $? -eq 3 ] || return
  local side=most queens
  queens=$(awk '{ print NF / 2 }' best)
  [ "$2" != armies ] || side=least queens=$((queens / 2))
  cat message
  grep -q "the best found; .*at $side ${queens}[ :]" message &&
    [ "$(queensat canon --goal "$2" --problem "$1" --queens "$queens" --format judge best | wc -l)" -eq 1 ]
}
to_files() { "$@" >best 2>message; }
for goal in dominate independent total armies; do
  check "$goal: the best so far" gives_best 44 "$goal"
done
check "also on a torus" gives_best 21 armies --variant toroidal
by_solver() {
  with_time_until '[ -s best ]' to_files queensat solve 18 --goal dominate --best --format judge --engine sat --cubes none
  [ $? -eq 3 ] && queensat canon --goal dominate --problem 18 best
}
check "and from the solver alone" by_solver
check "also if the next formula is too large" exits 3 'the best found; the optimum is at least 5[12][0-9] ' \
  queensat solve 60 --goal armies --best --format judge --memory-limit 16M
check "a search that ends prints the optimum" prints 5 \
  sh -c "queensat solve 8 --goal dominate --best --format judge | awk '{ print NF / 2 }'"
check "--best needs an optimum" refuses 'neither --queens' queensat solve 8 --goal dominate --best --queens 6
check "and so a goal that has one" refuses '--best does not go' queensat solve 8 --best

queensat encode 24 --goal dominate --format opb --line-bound none | grep -v '^\* board' >hard.opb
file_best() {
  with_time_until 'grep -q ^v best' to_files queensat solve hard.opb --best
  [ $? -eq 3 ] && grep -qx 's SATISFIABLE' best && grep -q "at most $(sed -n 's/^o //p' best):" message
}
check "a file's best is not called optimal" file_best

knapsack() { echo 'max: 9 a 5 b 4 c 1 d; 9 a 5 b 4 c 1 d <= 10;' >knapsack.opb && queensat optimum knapsack.opb "$@"; }
check "dropping cost from a model saves queries" prints 2 stat_of cubes-sat knapsack

# Work is counted, so no clock is needed: local search must answer before any other starts.
at_once() {
  queensat solve "$1" --goal "$2" --queens "$3" --format judge --stats --time-limit 100 "${@:5}" >found 2>stats &&
    grep -qx 'work-sat: 0' stats && grep -qx 'work-dfs: 0' stats &&
    [ "$(queensat canon --goal "$2" --problem "$1" --queens "$3" --format judge --unique found | wc -l)" -eq "$4" ]
}
check "100 queens dominate N=100" at_once 100 dominate 100 1
check "several ways" at_once 60 total 45 5 --limit 5
check "independent queens" at_once 100 independent 90 1
check "as many as there are rows" at_once 70 independent 70 1
check "every square" at_once 30 dominate 900 1
ainley() { for n in {3..30}; do at_once "$n" armies $((7 * n * n / 48)) 1 || { echo "N=$n" && return 1; }; done; }
check "armies of 7N²/48" ainley
check "and within 2% of that at N=100" at_once 100 armies 1430 1
for question in '40 --goal independent --queens 41' '20 --goal armies --queens 150' '90 --goal dominate --queens 44' \
  '9 --goal total --queens 82'; do
  # shellcheck disable=SC2086
  check "impossible: $question" prints 'a bound on the number of queens' stat_of shortcut queensat solve $question
done
check "--engine sat leaves that to the solver" prints 1 \
  stat_of cubes-sat queensat count 4 --goal independent --queens 5 --engine sat --cubes none

# shows PATTERN COMMAND: progress that matches appears, with the command on a terminal or not.
shows() {
  rm -f screen searcher
  "${@:2}" >screen 2>&1 &
  await $! grep -qs "$1" screen
  local shown=$?
  kill "$(cat searcher)"
  wait
  return "$shown"
}
# shellcheck disable=SC2016
search='echo $$ >searcher; exec queensat optimum 21 --goal armies --threads 1'
check_with script "progress names the bound in hand" shows 'left: trying 65 queens; the optimum is 64 to 110' \
  script -qec "$search" /dev/null
thoroughly check "and comes in lines to a log" shows '^queensat: .*trying 65 queens' sh -c "$search"
