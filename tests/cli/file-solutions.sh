#!/usr/bin/env bash
# How the solutions of CNF, KNF and OPB files are printed.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

sorted() { "$@" | LC_ALL=C sort; }

printf 'p cnf 3 3\n1 2 0\n-1 0\n-2 3 0\n' >one.cnf
printf 'p cnf 2 1\n1 2 0\n' >three.cnf
printf 'p cnf 1 2\n1 0\n-1 0\n' >none.cnf
printf 'max: +3 tea -2 milk ;\n+1 milk -1 tea >= 0 ;\n' >named.opb
printf '+1 x1 -1 x2 >= 1 ;\n' >plain.opb
check "a model" prints $'s SATISFIABLE\nv -1 2 3 0' queensat solve one.cnf
check "every model" prints $'s SATISFIABLE\nv -1 2 0\nv 1 -2 0\nv 1 2 0' sorted queensat solve three.cnf --all
check "some models" prints 2 eval "queensat solve three.cnf --limit 2 | grep -c '^v'"
check "no model" prints 's UNSATISFIABLE' queensat solve none.cnf
check "no variable" prints $'s SATISFIABLE\nv 0' given 'p cnf 0 0\n' queensat solve -
check "an OPB model" prints $'s SATISFIABLE\nv x1 -x2' queensat solve plain.opb
check "an optimum, by the file's names" prints $'o 1\ns OPTIMUM FOUND\nv tea milk' queensat solve named.opb
check "a model as JSON" prints '{"true":[2,3]}' queensat solve one.cnf --format json
check "names as JSON" prints '{"true":["tea","milk"],"objective":1}' queensat solve named.opb --format json
check "a projection's model is whole" prints $'s SATISFIABLE\nv -1 2 3 0' \
  eval "{ echo 'c p show 2 0'; cat one.cnf; } | queensat solve - --all"
check "a grid needs a board" refuses "no comment 'board ROWS COLUMNS'" queensat solve one.cnf --format grid

long_model() {
  { echo 'p cnf 30000 30000' && seq -f '%g 0' 30000; } | queensat solve - >model.txt &&
    ! grep '.\{81\}' model.txt && sed -n 's/^v //p' model.txt | tr ' ' '\n' | cmp - <(seq 30000 && echo 0)
}
check "a long model is wrapped" long_model

# No solver by resolution refutes 30 pigeons in 29 holes.
awk 'BEGIN {
  print "p cnf 870", 30 + 29 * 435
  for (p = 0; p < 30; p++) {
    for (h = 1; h <= 29; h++) printf "%d ", p * 29 + h
    print 0
    for (q = 0; q < p; q++) for (h = 1; h <= 29; h++) print -(p * 29 + h), -(q * 29 + h), 0
  } }' >pigeons.cnf
check "a limit" exits 3 '^s UNKNOWN$' queensat solve pigeons.cnf --time-limit 0.1

# only 'SHAPE' VARIABLES TRUE...: a file whose one solution has these squares.
only() {
  printf 'c board %s\np cnf %d %d\n' "$1" "$2" "$2"
  for ((v = 1; v <= $2; v++)); do
    if [[ " ${*:3} " == *" $v "* ]]; then echo "$v 0"; else echo "-$v 0"; fi
  done
}
only '2 5' 11 2 9 11 >wide.cnf
only '3 2' 6 1 2 5 >tall.cnf
only '2 3 colours 2' 12 1 3 11 >uneven.cnf
only '1 2 colours 2' 4 1 3 4 >shared.cnf
only '1 12' 12 12 >long.cnf
check "a wide grid" prints $'.Q...\n...Q.' queensat solve wide.cnf
check "a tall grid" prints $'QQ\n..\nQ.' queensat solve tall.cnf
check "unequal armies" prints $'W.W\n.B.' queensat solve uneven.cnf
check "both colours on a square" prints '*B' queensat solve shared.cnf
check "judge" prints '1 2 2 4' queensat solve wide.cnf --format judge
check "judge parts unequal armies" prints '1 1 1 3 / 2 2' queensat solve uneven.cnf --format judge
check "leetcode" prints '[["QQ","..","Q."]]' queensat solve tall.cnf --format leetcode
check "perm" prints 12 queensat solve long.cnf --format perm
check "digits" prints 13 queensat solve wide.cnf --format digits
check "json" prints '{"rows":2,"columns":3,"white":[[0,0],[0,2]],"black":[[1,1]]}' \
  queensat solve uneven.cnf --format json
check "digits go by the columns" refuses 'up to N=10, not 12' queensat solve long.cnf --format digits
check "perm and a crowded row" refuses 'row 1 of solution 1 has several' queensat solve tall.cnf --format perm
check "perm and an empty row" refuses 'row 2 of solution 1 has none' \
  eval "only '2 2' 4 1 | queensat solve - --format perm"
check "perm and two colours" refuses 'two colours' queensat solve uneven.cnf --format perm
check_with script "a terminal's chessboard" exits 0 '^2 \. \. \. Q \. ' \
  env NO_COLOR=1 LC_ALL=C script -qec 'queensat solve wide.cnf' /dev/null

picture_has() {
  queensat solve "$1" --format svg >picture.svg || return
  for pattern in "${@:2}"; do grep -qF -- "$pattern" picture.svg || { echo "no $pattern" && return 1; }; done
}
check "a wide picture" picture_has wide.cnf '<rect width="5" height="2"' '#queen" x="3" y="1"' \
  ' 2 pieces<' 'unchanged by a half turn'
check "a picture of armies" picture_has uneven.cnf '#white-queen" x="2" y="0"' '#queen" x="1" y="1"' \
  ' 2 white, 1 black<' 'unchanged by a reflection'
only '2 3 colours 2' 12 1 10 >swapped.cnf
check "a swap on a rectangle" picture_has swapped.cnf 'a reflection swaps the colours'
printf '* board 1 2\nmin: +7 x1 +9 x2 ;\n+1 x1 +1 x2 >= 1 ;\n' >costly.opb
check "a picture gives the objective" picture_has costly.opb ' 1 piece, objective 7<'
check "a single row is not its own reflection" eval 'picture_has costly.opb && grep -q svg picture.svg && ! grep unchanged picture.svg'

# Of the 6 pairs of squares in a row of 4, two are their own mirror images.
printf 'c board 1 4\np knf 4 2\nk 2 1 2 3 4 0\nk 2 -1 -2 -3 -4 0\n' >pairs.knf
check "the classes of a row" exits 0 '^classes-of-2: 2$' queensat count pairs.knf --classes
check "only sizes that the group has" prints $'total: 1\nclasses: 1\nclasses-of-1: 1' \
  queensat count tall.cnf --classes
check "canon refuses such a file" refuses 'not CNF, KNF or OPB' given 'Q\n' queensat canon --problem wide.cnf

# Other people's files. Under solve, only the s line is given.
data=${QS_DATA:-$QS_SOURCE/../shared/data}/problems
answers() {
  local words
  read -ra words <<<"$1"
  words[-1]=$data/${words[-1]}
  case $1/$2 in
  */refuse) refuses ':[0-9]+: ' queensat "${words[@]}" ;;
  solve*) exits 0 "^$2\$" queensat "${words[@]}" ;;
  *) prints "$2" queensat "${words[@]}" ;;
  esac
}
if [ -f "$data/expected.tsv" ]; then
  while IFS=$'\t' read -r -u 3 command expected; do
    check "$command" answers "$command" "$expected"
  done 3<"$data/expected.tsv"
else
  skip "other people's files" "no problems/ in QS_DATA"
fi
