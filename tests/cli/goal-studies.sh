#!/usr/bin/env bash
# Studies of domination and peaceable armies. The expected answers are OEIS A075458, A002564,
# A002563, A075324 and A250000.
# shellcheck disable=SC2016
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"
# shellcheck source=tests/support/studies.sh
. "$QS_SOURCE/tests/support/studies.sh"

lacks() { "${@:2}" >out.txt && grep 'virtual best' out.txt && ! grep -E -- "$1" out.txt; }
dominate=('[fixed]' goal=dominate)

VERSION=1 check "a goal needs version 2" bad '7: goal needs version=2' count 5 "${dominate[@]}"
VERSION=1 check "and so does its task" bad '4: .*needs version=2' optimum 5
check "an optimum without a goal" bad '4: .*needs goal=' optimum 5
check "an optimum with its answer" bad '8: .*finds queens' optimum 5 "${dominate[@]}" queens=3
check "a goal for the judge" bad '7: .*does not take goal' judge 5 "${dominate[@]}"
check "amk without a goal" bad '7: amk does not go with goal=place' count 5 '[vary]' amk=all
check "an option that one goal ignores" bad '8: line-bound .*goal=armies' count 5 '[vary]' \
  'goal=dominate;armies' line-bound=all
check "an option for placing" bad '9: --model does not go' count 5 "${dominate[@]}" '[configuration a]' model=log
check "the mirror" bad '9: .*mirror' count 5 "${dominate[@]}" '[vary]' symmetry=all
check "a depth of cubes" bad '8: .*cubes' count 5 "${dominate[@]}" cubes=2
check "DFS where there is none" bad '8: .*dfs' count 5 '[fixed]' goal=armies engine=dfs variant=superqueens
check "nor for a variant" bad '8: .*classic' count 5 "${dominate[@]}" engine=dfs '[vary]' variant=all
check "a board that is too large" bad '7: problem 101: ' optimum 101 "${dominate[@]}"
check "placed queens have no colour" bad '7: .*placed queens' optimum 'completion 6 1' '[fixed]' goal=armies
check "a formula without queens" bad '4: .*needs queens=K' encode 5 "${dominate[@]}"
check "also for a program" bad '9: .*needs queens=K' first 5 "${dominate[@]}" '[program a]' 'command=cat {cnf}'
check "a formula for an optimum" bad '9: .*task=first' optimum 5 "${dominate[@]}" '[program a]' 'command=cat {cnf}'
check "{queens} without a goal" bad '7: .*needs a goal' first 5 '[program a]' 'command=echo {queens}'
check "placing keeps its largest count" bad '7: .*N=28' count 30 '[vary]' 'goal=dominate;place'
check "which a goal does not have" answers 0 count 30 "${dominate[@]}" queens=1 engine=dfs

check "optima, by every encoding and order" answers '2 3' optimum 4..5 "${dominate[@]}" '[vary]' amk=all literal-order=all
check "amk=all is all seven" prints 'adder bdd modulo network sequential sorter totalizer' field amk
check "their formulas differ" lacks 'same formula' run
check "a second search has checked them" prints '2 3' field dfs-answer
check "goals are different questions" answers '3 4 5' optimum 6 seeds=1..2 '[vary]' 'goal=dominate;independent;armies'
check "counts" answers '12 186 4' count 4..6 "${dominate[@]}" '[vary]' line-bound=all
check "classes" answers '1 3 37' unique 4..6 "${dominate[@]}" '[vary]' 'engine=sat;dfs'
check "a first position answers with its size" answers '0 1 2 4' first 2..5 '[fixed]' goal=armies
check "and two empty armies are a solution" refuses "no run has 'no'" queensat experiment report out --where satisfiable=no
check "numbers of queens are different questions" answers 'SAT UNSAT' first 6 "${dominate[@]}" '[vary]' queens=2..4
printf 'n = 2;\nblocks = [[1,1],[1,2],[2,1],[2,2]];\n' >home/full.param
check "a board with no solution" answers UNSAT optimum full.param "${dominate[@]}"
spec encode 5 "${dominate[@]}" queens=3
check "a formula's size" same_output 'run >/dev/null && field clauses' \
  'queensat encode 5 --goal dominate --queens 3 | sed -n "s/^p cnf [0-9]* //p"'

spec optimum 6 "${dominate[@]}" cubes=auto
check "cubes are a warning" exits 0 'Warning: .*cubes left the solver' run
spec optimum 6 "${dominate[@]}" engine=dfs '[vary]' 'amk=bdd;adder'
check "so are encodings under the line search" exits 0 'Warning: DFS left the solver no part' run
spec optimum 5 "${dominate[@]}" '[configuration a]' '[configuration b]' amk=totalizer
check "and equal formulas" exits 0 'Warning: .*same formula' run

# Forbids every set of K + 1 inputs.
script subsets 'exec awk -v n="$1" -v k="$2" "function pick(from, left, text, i) {
  if (left == 0) line[++count] = text 0
  else for (i = from; i <= n; i++) pick(i + 1, left - 1, text (0 - i) \" \")
} BEGIN { pick(1, k + 1, \"\"); print \"p cnf\", n, count + 0; for (j = 1; j <= count; j++) print line[j] }"'
check "a script beside the spec" answers 2 optimum 4 "${dominate[@]}" amk=exec:./subsets
echo >>home/subsets
check "has a digest" refuses 'subsets has changed' run

script denies 'echo s UNSATISFIABLE'
spec optimum 5 '[fixed]' goal=armies solver=exec:./denies
check "a solver that denies everything is found out" exits 1 'DISAGREEMENT.*formula has a model' run
spec optimum 5 "${dominate[@]}" '[configuration ours]' '[program right]' 'command=queensat optimum {n} --goal {goal}'
check "a program's optimum" eval 'run && prints solved field status'
sed -i 's/^answer=3/answer=4/' "$(grep -l '^configuration=right' out/runs/*)"
check "runs are compared with each other" exits 1 'DISAGREEMENT.*answered 4' queensat experiment report out
spec optimum 5 "${dominate[@]}" '[program wrong]' 'command=echo best: 04' 'answer=best: (\d+)'
check "a program's wrong optimum" exits 1 'DISAGREEMENT.*answered 4, but .* finds 3' run
spec first 5 "${dominate[@]}" '[program vague]' 'command=echo s SATISFIABLE'
check "SAT is no optimum" exits 0 'printed no optimum' run
check "{queens}" answers '0 186' count 5 "${dominate[@]}" '[vary]' queens=2..3 '[program a]' \
  'command=queensat count {n} --goal {goal} --queens {queens}' 'answer=(\d+)'
echo 3 >home/dominate.txt && echo 4 >home/armies.txt
check "a file for each goal" answers '3 4' optimum 5 '[configuration ours]' '[vary]' 'goal=dominate;armies' \
  '[program a]' 'command=cat {goal}.txt'
echo >>home/armies.txt
check "has its digest too" refuses 'armies.txt has changed' run
check_with picosat "{cnf} under a goal" answers 'SAT UNSAT' first 6 "${dominate[@]}" '[vary]' queens=2..3 \
  '[program a]' 'command=picosat {cnf}' 'amk=modulo;adder'
check_with picosat "has the row's encoding" grep -q 'encode 6 --amk=adder --goal=dominate --queens=2' -r out/runs
check "the shipped study" exits 0 '^# 105 runs' queensat experiment run domination --dry-run
