#!/usr/bin/env bash
# The scripts in examples/, against published values and brute force.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

# ask 'COMMAND' SCRIPT ARGUMENT...
ask() {
  local words
  read -ra words <<<"$1"
  python3 "$QS_SOURCE/examples/$2.py" "${@:3}" | queensat "${words[@]}" -
}
example() { check_with python3 "$@"; }

# OEIS A006075, A103315 and A006076.
knights() {
  ask 'count --classes --format json' knights "$1" | grep "^{\"total\":$3,\"classes\":$4,.*\"optimum\":$2}"
}
example "knights, N=1" knights 1 1 1 1
example "knights, N=3" knights 3 4 8 2
example "knights, N=4" knights 4 4 9 3
example "knights, N=6" knights 6 8 127 23
thoroughly check_with python3 "knights, N=7" knights 7 10 10 3

# OEIS A274138, and A000170 for the square.
example "dominating 1 by 5" prints 1 ask optimum rectangle 1 5
example "dominating 3 by 6" prints 2 ask optimum rectangle 3 6
example "dominating 7 by 3" prints 3 ask optimum rectangle 7 3
example "dominating 6 by 7" prints 4 ask optimum rectangle 6 7
example "placing on a square" prints 40 ask count rectangle 7 7 --place

# Prints the most queens that fit among walls, and in how many ways.
cat >walls.py <<'END'
import sys
rows = sys.argv[1:]
def sees(a, b):
    down, across = b[0] - a[0], b[1] - a[1]
    steps = max(abs(down), abs(across))
    return (down * across == 0 or abs(down) == abs(across)) and all(
        rows[a[0] + down // steps * i][a[1] + across // steps * i] == "." for i in range(steps))
sets = [[]]
for square in [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "."]:
    sets += [s + [square] for s in sets if not any(sees(q, square) for q in s)]
sizes = [len(s) for s in sets]
print('{"count":%d,"optimum":%d}' % (sizes.count(max(sizes)), max(sizes)))
END
for board in '..... .x.x. ..... .x.x. .....' '..x... ...x.. x..... ....x.' '.x.' 'xx xx'; do
  example "walls $board" same_output "python3 walls.py $board" "ask 'count --format json' walls $board"
done
example "placing on a rectangle" same_output "python3 walls.py .... .... .... .... .... .... | tr -c '0-9\n' ' ' | awk '{ print \$1 }'" \
  "ask count rectangle 6 4 --place"
without_queensat check_with python3 "a ragged board" exits 2 'row 2' python3 "$QS_SOURCE/examples/walls.py" ... ..

# Counts the colourings whose first row is in order.
cat >colourings.py <<'END'
import sys
n, k = map(int, sys.argv[1:])
def count(done):
    if len(done) == n * n:
        return 1
    r, c = divmod(len(done), n)
    taken = {colour for s, colour in enumerate(done)
             if r == s // n or c == s % n or r - s // n == abs(c - s % n)}
    return sum(count(done + [colour]) for colour in range(k) if colour not in taken)
print(count(list(range(n))))
END
for case in '1 1' '3 4' '3 5' '4 4' '4 5' '5 5' '6 6'; do
  example "colouring $case" same_output "python3 colourings.py $case" "ask count colouring $case"
done
