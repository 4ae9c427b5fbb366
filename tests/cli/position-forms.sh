#!/usr/bin/env bash
# canon under the goals: positions in each form, their classes, and what is wrong with a bad one.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

# A002563, A002567 and A260680. Every solution goes in, and one of each class must come out.
classes() {
  queensat solve "$1" --goal "$2" --all --format "$3" |
    queensat canon --goal "$2" --problem "$1" --unique --format judge | wc -l
}
for format in grid judge leetcode; do
  check "dominating sets as $format" prints 37 classes 5 dominate "$format"
  check "independent ones as $format" prints 17 classes 6 independent "$format"
  check "armies as $format" prints 35 classes 6 armies "$format"
done
check "a search gives the same canonical forms" same_output \
  'queensat solve 6 --goal armies --all --unique --format judge | sort' \
  'queensat solve 6 --goal armies --all | queensat canon --goal armies --format judge | sort -u'
orbit_size() { given "$1" queensat canon --goal "$2" --orbit --format judge | cut -d : -f 2 | sort -u | wc -l; }
check "a class of armies takes in the swap of colours" prints 16 orbit_size 'W..\n..B\n...\n' armies

# Images of one dominating set of the 6×6 board, and of one pair of armies on the 3×3 board.
dominating() { given "$1" queensat canon --goal dominate --format judge "${@:2}"; }
armies() { given "$1" queensat canon --goal armies --format judge "${@:2}"; }
while IFS='|' read -r name text; do
  check "$name" prints '1 1 3 5 5 3' dominating "$text"
done <<'END'
a grid with empty rows|Q.....\n......\n....Q.\n......\n..Q...\n......\n
a grid whose first row looks like a rule|- - - - - -\n- - - Q - -\n- - - - - -\n- Q - - - -\n- - - - - -\n- - - - - Q\n
a matrix|0 0 0 0 0 0\n0 0 0 1 0 0\n0 0 0 0 0 0\n0 1 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 1\n
a title, a byte order mark and CRLF|\xef\xbb\xbfThree will do\r\n\r\nq.....\r\n......\r\n....q.\r\n......\r\n..q...\r\n......\r\n
FEN|Q5/6/4Q1/6/2Q3/6
a frame with wide squares|+-------------+\n| Q           |\n|             |\n|         Q   |\n|             |\n|     Q       |\n|             |\n+-------------+
END
while IFS='|' read -r name text; do
  check "$name" prints '1 1 3 5 5 3' dominating "$text" --problem 6
done <<'END'
pairs from 0|[(0,0), (2,4), (4,2)]
a pair on each line|6;6\n2;4\n4;2\n
chess squares|a6 e4 c2
atoms|queen(1,1) queen(3,5) queen(5,3)
END
check "pairs from 0 that have no 0" prints '1 1 3 5 5 3' dominating '[(1,3),(3,1),(5,5)]' --problem 6 --count-from 0
while IFS='|' read -r name text; do
  check "armies as $name" prints '1 1 2 3' armies "$text" --problem 3
done <<'END'
letters|..B\nW..\n...\n
chess pieces|♕..\n..♛\n...\n
a matrix|1 0 0\n0 0 2\n0 0 0\n
FEN|Q2/2q/3
labelled lists|White: a3\nBlack: c2
JSON|{"black": [[0,0]], "white": [[1,2]]}
atoms|white(1,1) black(2,3)
pairs after labels on one line|White: (1,1) Black: (2,3)
labels on one line|White: 1 1 Black: 2 3
sentences|The black queens are at (2,3) and the white ones at (1,1).
assignments|whiteQueens = [(1,1)]; queens_black = [(2,3)];
initials|w = 1 1\nb = 2 3
one list of pairs|[(1,1), (2,3)]
a flat matrix in JSON|{"field": [1,0,0,0,0,2,0,0,0], "size": 1}
a flat matrix|[1,0,0,0,0,2,0,0,0]
END

# Each list alone would be a position of half the size, and only the two together attack.
while IFS='|' read -r cause text; do
  check "refuses $text" refuses "$cause" armies "$text" --problem 5
done <<'END'
attack each other|White queens at [(1,2), (4,4)]\nBlack queens at [(2,2), (4,5)]
attack each other|White queens (2):\n1 2\n4 4\nBlack queens (2):\n2 2\n4 5
attack each other|White at (1,2)\nBlack at (4,4)\nWhite at (2,2)\nBlack at (4,5)
attack each other|[[[1,2], [4,4]], [[2,2], [4,5]]]
attack each other|[[1,2,4,4], [2,2,4,5]]
attack each other|[["b5", "d2"], ["b4", "e2"]]
attack each other|{"red": [[1,2], [4,4]], "blue": [[2,2], [4,5]]}
whole number .* at .NaN|[[NaN, 3], [5, 5]]
one army each, or both|Army 1: 1 2 4 4\nArmy 2: 2 2 4 5
attack each other|letting w be {(1,2), (4,4)}\n$ Drawn here\n$ 1 2\nletting b be {(2,2), (4,5)}
one army each, or both|[(1,2), (4,4)]\n[(2,2), (4,5)]
one army each, or both|letting red be {(1,2), (4,4)}\nletting blue be {(2,2), (4,5)}
END
check "--queens says that a list is one army" refuses 'attack each other' \
  armies '[(1,2), (4,4)]\n[(2,2), (4,5)]' --problem 5 --queens 2
check "or both" prints $'1 1 2 3\n1 1 2 3' armies '[(1,1), (2,3)]\n[(3,3), (1,2)]' --problem 3 --queens 1
check "images can be read again" prints '1 1 2 3' \
  armies "$(armies 'W..\n..B\n...' --orbit)" --problem 3 --unique
check "a 0 of either army counts" prints '1 1 2 3' armies 'White: [(1,2)] Black: [(0,0)]' --problem 3
check "pairs with neither 0 nor N" refuses 'is 0 or 6.*--count-from' dominating '[(1,1),(3,5),(5,3)]' --problem 6

check "a list needs the size" refuses ':1: .*give --problem N' dominating '1 1 3 5 5 3'
check "half a square" refuses 'has 5 numbers' dominating '1 1 3 5 5' --problem 6
check "a square off the board" refuses '\(7,1\) is off the board' dominating '7 1 3 5' --problem 6
check "a square that is not dominated" refuses 'attacks square \(2,3\)' dominating '1 1 3 5' --problem 6
check "a list that an empty line has cut" refuses 'has 1 queen, and an empty line ends' \
  dominating '6,6\n\n2,4\n4,2\n' --problem 6
check "a list that has lost a line" refuses 'has 2 queens, and line 1 was skipped' \
  dominating 'NaN,1\n3,5\n5,3\n' --problem 6 --count-from 1
check "a square listed twice" refuses 'holds two queens' dominating '1 1 1 1 3 5 5 3' --problem 6
check "another number of queens" refuses 'expected 3 queens, not 4' \
  dominating '1 1 3 5 5 3 6 6' --problem 6 --queens 3
check "queens that are not independent" refuses '\(1,1\) and \(6,6\) attack' \
  given '1 1 3 5 5 3 6 6' queensat canon --goal independent --problem 6
check "armies that attack" refuses 'white queen \(1,1\) and the black queen \(1,3\)' armies 'W.B\n...\n...\n'
check "unequal armies" refuses '2 white and 1 black' armies 'WW.\n...\n..B\n'
check "one army" refuses 'no black ones' armies 'White: a3' --problem 3
check "a permutation is no position" refuses '--from perm does not go' dominating '2 4 1 3' --from perm
draws_attack() {
  given 'W.B\n...\n...\n' exits 2 'attack each other' queensat canon --goal armies --format svg &&
    xmllint --noout out.txt && grep -q 'class="attack"' out.txt
}
check_with xmllint "a picture shows the attack" draws_attack
