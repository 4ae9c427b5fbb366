#!/usr/bin/env bash
# --format json, as Python reads it.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

check "a board" prints '{"rows":4,"columns":4,"queens":[[0,1],[1,3],[2,0],[3,2]]}' queensat solve 4 --format json
check "a count" prints '{"count":92}' queensat count 8 --format json
check "classes" prints '{"total":92,"classes":12,"classes-of-8":11,"classes-of-4":1,"classes-of-2":0}' \
  queensat count 8 --classes --format json
check "a count at the optimum" prints '{"count":186,"optimum":3}' queensat count 5 --goal dominate --format json
check "an optimum" prints '{"optimum":4}' queensat optimum 5 --goal armies --format json
check "no optimum" prints '{"optimum":null}' \
  given 'min: +1 x1 ;\n+1 x1 >= 2 ;\n' queensat optimum - --format json
check "a number has no other format" refuses 'is for boards' queensat count 8 --format grid

cat >draw.py <<'END'
import json, sys
grids = []
for board in map(json.loads, sys.stdin):
    grid = [["."] * board["columns"] for _ in range(board["rows"])]
    for key in "queens", "white", "black":
        for row, column in board.get(key, []):
            grid[row][column] = key[0].upper()
    grids.append("\n".join(map("".join, grid)))
print("\n\n".join(grids))
END
for problem in '7' '5 --goal dominate' '5 --goal armies' '2 --goal armies'; do
  check_with python3 "the boards of $problem" same_output "queensat solve $problem --all" \
    "queensat solve $problem --all --format json | python3 draw.py"
  check "canon reads $problem back" same_output "queensat solve $problem --all --unique --format json | sort" \
    "queensat solve $problem --all --format json | queensat canon --unique ${problem:1} | sort"
done
check "canon counts from 0, though no queen shows it" prints $'.....\n.Q...\n..Q..\n...Q.\n.....' \
  given '{"columns": 5, "queens": [[1, 1], [2, 2], [3, 3]], "rows": 5}\r\n' queensat canon --goal dominate --format grid
check "canon checks such a line" refuses 'input:2: .*attack' \
  given '\n{"rows":2,"columns":2,"queens":[[0,0],[1,1]]}\n' queensat canon
check "an image is named" exits 0 '\]\],"symmetry":"mirror"}$' given '2 4 1 3\n' queensat canon --orbit --format json

# stats STATUS 'CONDITION' ARGUMENT...: all of standard error is the object s.
stats() {
  exits "$1" '^\{' queensat "${@:3}" --format json --stats &&
    python3 -c "import json; s = json.load(open('err.txt')); assert ($2)"
}
check_with python3 "statistics have types" stats 0 \
  's["boards"] == 92 and s["peak-bytes"] > 0 and s["seconds"] >= 0 and s["stopped-by"] is None and
  s["solver-version"].strip() and len(s["formula-digest"]) == 16 and s["messages"] == []' count 8
check_with python3 "a note is within the object" stats 0 's["messages"] == ["no solution"]' solve 3
check_with python3 "so is a limit" stats 3 's["stopped-by"] == "time" and "partial" in s["messages"][-1]' \
  count 26 --time-limit 0.05
check_with python3 "and an error" stats 2 's["stopped-by"] == "error" and "no\"" in s["messages"][0]' \
  solve $'no"\xff.cnf'
check_with python3 "the names are those of the lines" same_output \
  "queensat optimum 5 --goal dominate --stats 2>&1 >/dev/null | cut -d: -f1" \
  "queensat optimum 5 --goal dominate --stats --format json 2>&1 >/dev/null |
    python3 -c 'import json, sys; print(*list(json.load(sys.stdin))[:-2], sep=chr(10))'"
