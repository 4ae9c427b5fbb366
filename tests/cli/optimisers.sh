#!/usr/bin/env bash
# MaxSAT, pseudo-Boolean and MIP solvers as the rows of a study. The optima are OEIS A075458 and
# A250000.
# shellcheck disable=SC2016
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"
# shellcheck source=tests/support/studies.sh
. "$QS_SOURCE/tests/support/studies.sh"

dominate=('[fixed]' goal=dominate)
check "KNF has no objective" bad '9: \{knf\} is for one number' optimum 4 "${dominate[@]}" '[program a]' 'command=cat {knf}'
check "two formulas" bad '7: .*not both \{opb\} and \{lp\}' first 4 '[program a]' 'command=cat {opb} {lp}'
check "a slip" bad "7: .*did you mean '\\{wcnf-old\\}'" first 4 '[program a]' 'command=cat {wcnf_old}'
check "an encoding that a format does without" bad '10: amk has no effect on \{lp\}' optimum 4 "${dominate[@]}" \
  '[program a]' 'command=cat {lp}' amk=adder

script keeps 'cp "$1" "$2.${1##*.}" && echo s SATISFIABLE'
is_written() {
  spec first 5 seeds=7 '[fixed]' goal=dominate queens=3 '[program a]' "command=./keeps {$1} $PWD/kept" && run &&
    same_output "cat kept.$2" "queensat encode 5 --goal dominate --queens 3 --shuffle 7 --format $1"
}
for format in knf opb wcnf wcnf-old lp; do
  check "{$format} is shuffled, and has its ending" is_written "$format" "${format%-old}"
done

# says OUTPUT [LINE]...: a program prints that of domination on the board of 4, whose optimum is 2.
says() {
  printf '%b' "$1" >home/said && spec optimum 4 "${dominate[@]}" '[program a]' "command=sh -c 'cat \$0' said ${GIVEN-{opb\}}" "${@:2}"
}
ends() { says "${@:2}" && run && prints "$1" field status; }
is_wrong() { says "${@:2}" && exits 1 "DISAGREEMENT.*$1" run; }
two='v x1 x11\n' # (1,1) and (3,3)
check "o, s and v lines" ends solved "o 3\no 2\ns OPTIMUM FOUND\n$two"
check "the model was checked" prints 1 field boards
check "without a model" ends solved 'o 2\ns OPTIMUM FOUND\n'
GIVEN='' check "and without a formula" ends solved 'o 3\no 2\ns OPTIMUM FOUND\n'
check "a model that is no solution" is_wrong 'no solution' 'o 2\ns OPTIMUM FOUND\nv x1 x2\n'
check "a model that is worse than stated" is_wrong 'best model has 3' 'o 2\ns OPTIMUM FOUND\nv x1 x2 x11\n'
check "also under a pattern" is_wrong 'best model has 3' 'best 2\nv x1 x2 x11\n' 'answer=best (.*)'
check "a pattern's number may have a point" ends solved 'best 2.000\n' 'answer=best (.*)'
check "an optimum that is none" is_wrong 'finds 2' 'o 3\ns OPTIMUM FOUND\nv x1 x2 x11\n'
check "the best value, but no proof" ends unproved "o 2\ns SATISFIABLE\n$two"
check "is a bound" prints 2 field optimum-at-most
GIVEN='' check "also without a formula" ends unproved 'o 2\ns UNKNOWN\n'
check "a bound that is too good" is_wrong 'at most 1' 'o 1\ns SATISFIABLE\n'

says "o 2\ns SATISFIABLE\n$two" '[program b]' 'command=echo 2'
refutes() {
  run && sed -i 's/^answer=2/answer=3/; s/^dfs-answer=.*/dfs-answer=/' out/runs/* &&
    exits 1 'DISAGREEMENT.*answered 3, but .* at most 2' queensat experiment report out && grep -c ',wrong,' out/results.csv
}
check "a bound with a model refutes another's optimum" refutes

script slow 'printf "o 13\no 12\nv x1\no 1" && exec sleep 60'
keeps_bound() {
  local seconds
  for seconds in 0.1 0.5 2 10; do
    spec optimum 4 "time-limit=$seconds" "${dominate[@]}" '[program a]' 'command=./slow {opb}' && run &&
      prints timeout field status && prints 12 field optimum-at-most && return
  done
}
check "a timeout keeps its last whole bound" keeps_bound

printf 'p cnf 2 2\n1 2 0\n-1 0\n' >home/second.cnf
script lies 'printf "s SATISFIABLE\nv 1 2 0\n"'
script extends 'printf "s SATISFIABLE\nv -1 2 3 0\n1\n"'
spec first second.cnf '[program a]' 'command=./lies {problem}'
check "a model of {problem} is checked" exits 1 'DISAGREEMENT.*breaks the constraint' run
spec first 4 '[program a]' 'command=./lies {cnf}'
check "and one of {cnf}" exits 1 'DISAGREEMENT.*no board' run
check "a preprocessor may add variables" answers SAT first second.cnf '[program a]' 'command=./extends {cnf}'
script writes 'printf "SAT\n1 2 0\n" >"$1"'
spec first second.cnf '[program a]' 'command=./writes {solution} {cnf}'
check "a model in {solution}" exits 1 'DISAGREEMENT.*breaks the constraint' run

printf 'min: -3 tent -2 stove ;\n+1 tent +1 stove <= 1 ;\n' >home/named.opb
of_file() { printf '%b' "$1" >home/said && spec "${2:-optimum}" named.opb "${@:3}" '[program a]' "command=sh -c 'cat \$0' said {problem}"; }
of_file 'o -2\nv -tent stove\no -3\nv tent -stove\ns OPTIMUM FOUND\n'
check "models of a file with names" eval 'run && prints -3 field answer && prints 2 field boards'
of_file 'o -3\ns OPTIMUM FOUND\nv -tent stove\n'
check "one that is worse than stated" exits 1 'DISAGREEMENT.*best model has -2' run
of_file 's SATISFIABLE\nv -tent stove\n' first '[fixed]' queens=0
check "one without the value that was asked for" exits 1 'DISAGREEMENT.*is -2, not 0' run

# rival NAME: that section of the shipped study, on both goals and on files.
printf 'max: +5 tent +4 stove +3 rope ;\n+4 tent +3 stove +2 rope <= 5 ;\n' >home/most.opb
printf 'min: -3 x1 -2 x2 +1 ~x3 ;\n+1 x1 +1 x2 +1 x3 <= 1 ;\n' >home/negative.opb
printf 'min: +1 x1 ;\n+1 x1 +1 x2 >= 2 ;\n+1 x1 +1 x2 <= 1 ;\n' >home/void.opb
cp -r "$QS_SOURCE/experiments/studies/models" home
rival() {
  local section
  section=$(grep -A1 -xF "[program $1]" "$QS_SOURCE/experiments/studies/optimisers.ini") &&
    answers '1 2' optimum 3..4 seeds=1 '[vary]' 'goal=dominate;armies' "$section" && ! grep -x 'boards=' out/runs/* &&
    answers '-2 7 UNSAT' optimum 'most.opb; negative.opb; void.opb' seeds=1 "$section" &&
    answers 'SAT UNSAT' first most.opb seeds=1 '[vary]' queens=5..6 "$section"
}
check_with clasp "clasp on OPB" rival 'clasp PB'
thoroughly check_with clasp "clasp on WCNF" rival 'clasp MaxSAT'
thoroughly check_with z3 "Z3" rival Z3
check_with cbc "CBC" rival CBC
thoroughly check_with highs "HiGHS" rival HiGHS
thoroughly check_with scip "SCIP" rival SCIP
