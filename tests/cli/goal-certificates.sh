#!/usr/bin/env bash
# Certificates of an optimum, and of the list of optimal solutions.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

proves() { rm -rf c && queensat certify "${@:2}" --out c && exits 0 "^verified: .*$1\$" queensat verify c; }

read -ra goals < <(queensat certify --help | tr -d '\n,' | sed -E 's/.*one of: place +([a-z ]+) --.*/\1/')
check "the goals are found in the help" [ "${#goals[@]}" -ge 3 ]

# Goal, N, optimum, solutions and classes. The OEIS's A075458, A002564 and A002563; A075324, A002568
# and A002567; A002566 and A002565, which give no optimum; A250000 and A260680.
cat >published <<'END'
dominate 1 1 1 1
dominate 4 2 12 3
dominate 5 3 186 37
dominate 7 4 86 13
independent 3 1 1 1
independent 6 4 120 17
independent 7 4 8 1
total 1 none
total 2 [0-9]+ 6 2
total 3 [0-9]+ 20 5
total 5 [0-9]+ 70 15
total 7 [0-9]+ 22 5
armies 1 0 1 1
armies 2 0 1 1
armies 3 1 [0-9]+ 1
armies 5 4 [0-9]+ 3
armies 6 5 [0-9]+ 35
END
as_published() {
  local size optimum total classes claim
  grep "^$1 " published >rows || return
  while read -r _ size optimum total classes; do
    claim="optimum $optimum, and has exactly $total optimal solutions? in $classes class(es)? under all 8 rotations and reflections"
    [ "$1" != armies ] || claim+=', with the swap of colours'
    [ "$optimum" != none ] || claim='has exactly 0 solutions'
    proves "$claim" "$size" --goal "$1" || return
  done <rows
}
for goal in "${goals[@]}"; do check "$goal, as published" as_published "$goal"; done

# lists_all 'QUESTION' OPTION...: the list is that of a search of the whole formula without symmetry.
lists_all() {
  local question
  read -ra question <<<"$1"
  proves . "${question[@]}" "${@:2}" && same_output 'sort c/solutions.txt' \
    "queensat solve $1 --all --format judge --engine sat --cubes none --symmetry none | sort"
}
seed=0
for goal in "${goals[@]}"; do
  for variant in classic toroidal superqueens; do
    seed=$((seed + 1))
    queensat generate blocked 5 12% --seed "$seed" >instance
    check "$goal, $variant" lists_all "5 --goal $goal --variant $variant" --cubes "$((seed % 5 + 1))"
    check "and with squares blocked at random" lists_all "instance --goal $goal --variant $variant" --cubes "$((5 - seed % 5))"
  done
  printf 'n = 5\nblocks = [[1,2],[2,1]]\n' >instance
  check "$goal, where only one reflection is left" lists_all "instance --goal $goal" --cubes 7
  check "$goal, without symmetry" lists_all "4 --goal $goal" --symmetry none
  check "$goal, with every row and column chosen" lists_all "3 --goal $goal" --cubes 6
done
printf 'n = 6\ninit = [[0,0],[0,5]]\n' >placed
# named_group BLOCKS GOAL GROUP: on N=5, with as many classes as the engines count.
named_group() {
  printf 'n = 5\nblocks = [%s]\n' "$1" >instance && queensat count instance --goal "$2" --unique >classes &&
    proves "in $(cat classes) classes under $3" instance --goal "$2"
}
check "classes come with their group" named_group '[1,2]' dominate 'the identity'
check "which may be one reflection" named_group '[1,2],[1,4]' dominate 'the identity and the left-right reflection'
check "or another" named_group '[1,2],[2,1]' armies 'the identity and the reflection in the main diagonal, with the swap of colours'
check "or the rotations" named_group '[1,2],[2,5],[5,4],[4,1]' dominate \
  'the identity, the half turn, the quarter turn clockwise and the quarter turn anticlockwise'
# By brute force: 156 classes, and 12 with translations.
check "a torus's classes leave out its translations" \
  proves "in 156 classes under all 8 rotations and reflections, but not the torus's translations" 5 --goal dominate --variant toroidal
for option in --unique --classes; do
  check "and count $option says so" exits 0 "leave out the torus's translations" queensat count 5 --variant toroidal "$option"
done
check "placed queens" lists_all "placed --goal dominate"
check "more queens than the optimum" lists_all "4 --goal dominate --queens 3"
check "which claims no optimum" exits 0 'and K=3 has exactly 320 solutions' queensat verify c
check "fewer" proves 'K=4 has exactly 0 solutions' 8 --goal dominate --queens 4
check "smaller armies" lists_all "4 --goal armies --queens 1"
check "no solution at all" proves 'goal independent has exactly 0 solutions' placed --goal independent
check "the optimum is printed" exits 0 '^optimum: 3$' queensat certify 6 --goal dominate --cubes 6 --out six
check "armies and placed queens" refuses 'no colour' queensat certify placed --goal armies --out none
check "too large a board" refuses 'up to N=32' queensat certify 33 --goal dominate --out none
check "too many queens" refuses 'at most 16 queens' queensat certify 4 --goal dominate --queens 17 --out none
check "--queens needs a goal" refuses 'does not go with' queensat certify 4 --queens 4 --out none

# verdict_on GOAL K: goes on from a folder in which K has been taken for the optimum of the board.
board=(4 --cubes 4)
verdict_on() {
  rm -rf c && queensat certify "${board[@]}" --goal "$1" --shard 9999/9999 --out c >/dev/null &&
    sed -i "s/^queens .*/queens $2/" c/unfinished/statement.txt || return
  if queensat certify "${board[@]}" --goal "$1" --out c >/dev/null 2>refusal; then
    queensat verify c >verdict
    [ $? -eq 1 ] && grep -o 'no solution shows' verdict
  else
    [ $? -eq 2 ] && grep -o 'contradicts the optimum' refusal
  fi
}
# On one side of the optimum a better solution exists, and on the other none at all.
near_misses() {
  local optimum
  rm -rf c && optimum=$(queensat certify "${board[@]}" --goal "$1" --out c | sed -n 's/^optimum: //p') &&
    { verdict_on "$1" $((optimum - 1)) && verdict_on "$1" $((optimum + 1)); } | sort
}
for goal in "${goals[@]}"; do
  check "$goal: an optimum that is off by one" prints $'contradicts the optimum\nno solution shows' near_misses "$goal"
  check "$goal: a false claim that there is no solution" prints 'contradicts the optimum' verdict_on "$goal" none
done
board=(7)
check "by frames: an optimum that is off by one" prints $'contradicts the optimum\nno solution shows' near_misses dominate

rejects() { rm -rf t && cp -r six t && (cd t && eval "$2") && exits 1 "^rejected: .*$1" queensat verify t; }
check "a dropped refutation of the bound" rejects "expected 'bound" "sed -i '0,/^bound/{/^bound/d}' manifest.txt"
check "another optimum" rejects . "sed -i 's/^queens 3/queens 4/' manifest.txt"
check "another goal" rejects . "sed -i 's/^goal dominate/goal independent/' manifest.txt"
check "a set that does not dominate" rejects 'not dominated' "sed -i '1s/.*/1 1 1 2 1 3/' solutions.txt"
check "two queens on a square" rejects 'holds two' "sed -i '1s/.*/1 1 1 1 1 3/' solutions.txt"
promoted() {
  rm -rf t && queensat certify 4 --goal dominate --queens 3 --out t && sed -i 's/^optimum no/optimum yes/' t/manifest.txt &&
    exits 1 "expected 'bound" queensat verify t
}
check "a list that is passed off as optimal" promoted
