#!/usr/bin/env bash
# Boards as people and other programs write them.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"
inputs=$QS_SOURCE/tests/inputs/boards

while IFS=$'\t' read -r file boards; do
  check "$file" prints "${boards// \/ /$'\n'}" queensat canon --format perm "$inputs/$file"
done <"$inputs/expected.tsv"

# Each is the board of size 4, once.
while read -r text; do
  check "reads $text" prints '2 4 1 3' given "$text\n" queensat canon --format perm
done <<'END'
4\n3 1 4 2
row,column\n1,2\n2,4\n3,1\n4,3
q = array1d(1..4, [3, 1, 4, 2]);
[[.Q.., ...Q, Q..., ..Q.]]
[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]
b = \n[| false, true, false, false\n | false, false, false, true\n | true, false, false, false\n | false, false, true, false\n |];
  0 1 2 3\n0 . Q . .\n1 . . . Q\n2 Q . . .\n3 . . Q .
4 . Q . . 4\n3 . . . Q 3\n2 Q . . . 2\n1 . . Q . 1\n  1 2 3 4
Row 1: . Q . .\nRow 2: . . . Q\nRow 3: Q . . .\nRow 4: . . Q .
1\n.Q..\n...Q\nQ...\n..Q.\nTotal solutions: 2680
⬜♛⬜⬛\n⬛⬜⬛♛\n♛⬛⬜⬛\n⬛⬜♛⬜
1 x ♛\n2       ♛\n3 ♛   x\n4     ♛
```text\n3 1 4 2\n```
Solution 1 (N=4): 3 1 4 2
  +----+\n4 | Q  |\n3 |   Q|\n2 |Q   |\n1 |  Q |\n  +----+
|# Q # #|\n+-+\n|# # # Q|\n+-+\n|Q # # #|\n+-+\n|# # Q #|
v <instantiation>\nv <list>\nv q[0] q[1] q[2] q[3]\nv </list>\nv <values>\nv 1 3 0 2\nv </values>
0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0
END

check "a list gets a perm" prints $'2 4 1 3\n2 4 1 3' given '[[1,3,0,2],[2,0,3,1]]' queensat canon
check "pairs get a judge line" prints '2 1 4 2 1 3 3 4' given 'b4 d3 a2 c1' queensat canon
check "FEN gets a grid" prints $'.Q..\n...Q\nQ...\n..Q.' given '2Q1/Q3/3Q/1Q2' queensat canon
check "single quotes get double" prints '[["Q"]]' given "[['Q']]" queensat canon
for one in Q 1 0 '1 1'; do
  check "size 1 twice, as $one" prints $'1\n1' given "$one\n\n$one\n" queensat canon --format perm
done

check "blanks for empty squares" refuses 'blanks for its empty' queensat canon "$inputs/blank-7.txt"
while IFS=$'\t' read -r text message; do
  check "refuses $text" refuses "$message" given "$text\n" queensat canon
done <<'END'
X\n X\n  X	blanks for its empty
.Q.Q\n...Q\nQ...\n..Q.	queens \(1,2\) and \(1,4\) attack
-Q--\n----\nQ---\n--Q-	row 2 has no queen
....\n....\n....\n....	row 1 has no queen
.Q..\n...Q\nQ.K.\n..Q.	at \(3,3\), not 'k'
.Q..\n..Q\nQ...\n..Q.	:2: row 2 has 3 squares
.AB.\nB..A\nA..B\n.BA.	'a' or 'b' could be the queens
1 1 1 1	perm of size 4 or a judge line of size 2; say which with --from
at(1,1) on(1,1)	'at' or 'on' could be the queens
[2, 4, -1, 3]	whole number .* at '-1
2.5 4 1 3	whole number .* at '2.5
2 4 0 3	from 1 to 4, not '0'
[(0,1),(1,3),(2,0,1),(3,2)]	a row and a column
[2, 4, 1, 3	cut off
1Q2/3Q/Q3	4 columns but 3 rows
Dear reader,\nno board here	:1: 'Dear reader,' is not a board
2 4 1 3 is my answer	mixes words and numbers
END
check "a faulty board after a label is not skipped" exits 2 ':2: ' \
  given 'Solution 1: 2 4 1 3\nSolution 2: 3 1 x 2\n' queensat canon
check "--from holds" refuses 'reads as judge, but --from says perm' \
  given 'b4 d3 a2 c1' queensat canon --from perm

displayed() { TERM=xterm script -qec "$1 queensat solve 12 --limit 3" /dev/null; }
for setting in LC_ALL=C LC_ALL=C.UTF-8 'LC_ALL=C.UTF-8 NO_COLOR=1'; do
  check_with script "the terminal display, $setting" same_output \
    "displayed '$setting' | queensat canon --format perm" \
    'queensat solve 12 --limit 3 --format perm | queensat canon'
done

# The four solutions of size 6 are one class.
six=$(printf '2 4 6 1 3 5\n%.0s' 1 2 3 4)
from_minizinc() { minizinc -a "$@" "$inputs/queens.mzn" 2>/dev/null | queensat canon; }
from_clingo() { { clingo 0 "$@" "$inputs/queens.lp" || true; } | queensat canon --format perm; }
thoroughly check_with minizinc "MiniZinc, with statistics" prints "$six" from_minizinc -D first=1 -s
thoroughly check_with minizinc "MiniZinc, from 0" prints "$six" from_minizinc -D first=0
thoroughly check_with minizinc "MiniZinc's JSON" prints "$six" from_minizinc -D first=1 --output-mode json
for option in --stats -V0 --outf=2; do
  check_with clingo "clingo $option" prints "$six" from_clingo -c n=6 "$option"
done
check "no solution is no board" prints '[]' \
  given '=====UNSATISFIABLE=====\n' queensat canon --format leetcode

# Each row is a command and its output, or "refuse" and a pattern for the cause.
in_folder() { (cd "$QS_SOURCE/tests/inputs/ordinary" && queensat "$@"); }
while IFS=$'\t' read -r command expected; do
  read -ra words <<<"$command"
  if [[ $expected == refuse* ]]; then
    check "$command" refuses "${expected#refuse }" in_folder "${words[@]}"
  else
    check "$command" prints "$expected" in_folder "${words[@]}"
  fi
done <"$QS_SOURCE/tests/inputs/ordinary/expected.tsv"
