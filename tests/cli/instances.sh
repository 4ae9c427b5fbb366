#!/usr/bin/env bash
# Instance files and the generator.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

boards() { given "$1" queensat solve - --all --format digits "${@:2}"; }
for text in 'letting n = 4\nletting blocks = [[1,2],\n]' 'n = 4\nletting init = [[0, 2]]' \
  'language ESSENCE 1.3\n$ comment\nletting n be 4\nletting blocks be [[1,2]]' \
  'num(1). num(2).\nnum(3).num(4).\nblock(1,2). % comment' 'block(1,2).\nnum(1..4).' \
  '.x..\n....\n....\n....\n' '\xef\xbb\xbf. . q .\r\n\r\n....\r\n..\t..\r\n....' \
  '%* a *% block(1,2). %*\nblock(1,3).\n*%\n#const n=4.\nnum(1..n).' '/* 5%\n*/ n = 4; blocks = [[1,2]];' \
  'n = 4;\n%**** a ****\nblocks = [[1,2]];\n%**** b ****%' '%*****\n% a\n%*****\nn = 4; blocks = [[1,2]];' \
  '%* a\nblock(1,3).\n*%\n#constraints\nnum(1..4). block(1,2).' '/* a\n*/ .x.. % b\n....\n# c\n....\n....' \
  '%* a\nb *%\nn = 4; blocks = [[1,2]];' 'N = 4 (easy)\n.x..\n....\n....\n....' \
  'LETTING N = 4\rLETTING BLOCKS = [[1,2]]'; do
  check "reads $text" prints 2031 boards "$text"
done
check "MiniZinc's size" prints $'1302\n2031' boards 'n = 4;\n'
check "a size with a comment" prints $'1302\n2031' boards '4 % size\n'
check "a size below a banner" prints $'1302\n2031' boards '# ----\n4\n'
same() { boards "${@:2}" >listed && prints "$(cat listed)" boards "$1"; }
check "a rising diagonal" same '.x...\nx....\n.....\n.....\n.....' 'n=5\nnumdiags=1\ndiags=[[1,1]]'
check "a falling diagonal" same '...x.\n....x\n.....\n.....\n.....' 'n=5\ndiags=[[1,0]]'
check "only the first diagonals" same 'n=5\ndiags=[[1,1]]' 'n=5\ndiags=[[1,1],[2,1]]' --first-diagonals 1
check "a judge line keeps an instance's orientation" prints '2 1 4 2 1 3 3 4' \
  given '.x..\n....\n....\n....\n' queensat solve - --format judge
check "attacking queens are named" exits 0 '\(1,1\) and \(3,3\) attack' boards 'n=4\ninit=[[0,0],[2,2]]'
check "and leave no solution" exits 0 'no solution' boards 'n=4\ninit=[[0,0],[2,2]]'

check "a square off the board" refuses ':3: square \(5,1\) is off' boards 'n = 4\nblocks = [[1,1],\n[5,1]]'
check "a square from the wrong origin" refuses ':2: square \(0,1\)' boards 'n = 4\nblocks = [[0,1]]'
check "a wrong numdiags" refuses ':2: numdiags is 2' boards 'n = 4\nnumdiags = 2\ndiags = [[1,1]]'
check "a missing diags" refuses ':2: numdiags is 2' boards 'n = 4\nnumdiags = 2\n'
check "a diagonal off the board" refuses ':2: .*no diagonal' boards 'n = 4\ndiags = [[7,1]]'
check "more diagonals than listed" refuses 'only 1 diagonal' boards 'n=4\ndiags=[[1,1]]' --first-diagonals 2
check "a cut-off list" refuses ':2: .*cut off' boards 'n = 4\nblocks = [[1,1],'
check "a cut-off fact" refuses ':1: .*cut off' boards 'num(1..4). block(1,2)'
check "a cut-off grid" refuses ':2: .*4 columns but 2 rows' boards '....\n....\n'
check "a ragged grid" refuses ':2: row 2 has 3' boards '....\n...\n'
check "a cut-off comment" refuses ':2: .*cut off.*from line 1' boards 'n = 4 /*\nblocks = [[1,1]]'
check "a row that looks like a comment" refuses ':5: more rows' boards '....\n#...\n....\n....\n....'
check "a gap in num" refuses ':2: .*gap' boards 'num(1).\nnum(3).'
check "an unknown name" refuses ":2: .*did you mean 'blocks'" boards 'n = 4\nblock = []'
check "no size" refuses 'no board size' boards 'blocks = []'
check "too large an instance" refuses ':1: .*10000' boards 'n = 10001\nblocks = [[1,1]]'

# blocks N CONDITION: an instance with the squares (r,c) that meet an awk condition blocked.
blocks() {
  awk -v n="$1" "BEGIN { for (r = 0; r < n; r++) { for (c = 0; c < n; c++) printf (($2) ? \"x\" : \".\"); print \"\" } }"
}
blocks 40 'c >= 38 && r != 20 && r != 21' >two-columns
for engine in hybrid sat; do
  check "a conflict that no prefix meets, by $engine" exits 0 'no solution' \
    queensat solve two-columns --engine "$engine" --time-limit 60
done
check "a large instance that is not settled in time gets advice" exits 3 'try --engine sat --cubes none' \
  queensat solve <(queensat generate blocked 300 97.3% --seed 1) --time-limit 0.2
for line in 'r == 590' 'c == 590'; do
  check "a large board with $line blocked" exits 0 'no solution' queensat solve <(blocks 600 "$line") --time-limit 60
done

queensat solve 2550 --format perm | tr ' ' '\n' |
  awk 'BEGIN { print "letting n = 2550\nletting init = [" } NR % 255 { print "[" NR - 1 "," $1 - 1 "]," } END { print "]" }' >large
is_completion() { queensat canon --problem large | perm-checker 2550; }
completes() { capped queensat solve large --engine "$1" --format perm | is_completion; }
check "only open squares cost anything" completes sat
check "also for DFS" completes dfs
check "and in the formula" exits 0 '^p cnf [0-9]{2} ' queensat encode large
decodes() {
  queensat encode large >f.cnf && exits 10 SATISFIABLE picosat f.cnf &&
    queensat decode f.cnf out.txt --format perm | is_completion
}
check_with picosat "which decodes" decodes
check "canonical forms use the instance's symmetries" prints 2031 \
  given 2031 queensat canon --problem <(printf 'n=4\nblocks=[[2,2],[2,3],[1,1]]')

check "the generator is reproducible" prints $'....\nxxx.\n.x.x\nxxx.' eval 'queensat generate blocked 4 50% --seed 1 --grid | tail -n 4'
check "it blocks as many as asked" prints 600 eval "queensat generate blocked 30 600 | grep -c ',[0-9]'"
completions() { queensat generate completion 14 5 "$@" | queensat solve - --all; }
check "both its forms are one instance" same_output completions 'completions --grid'
at_peace() {
  queensat generate completion 99 70 --grid | awk '
    /^[.xQ]+$/ {
      for (c = 1; c <= length; c++)
        if (substr($0, c, 1) == "Q") { queens++; attacks += row[NR]++ + column[c]++ + rising[NR + c]++ + falling[NR - c]++ }
    }
    END { exit attacks || queens != 70 }'
}
check "its queens are at peace" at_peace
check "too many queens" refuses stuck queensat generate completion 3 3

# CSPLib problems 079 and 080, where they are at hand.
data=${QS_DATA:-$QS_SOURCE/../shared/data}/csplib
verdicts() {
  local row found checked=0
  while IFS=, read -ra row; do
    [ "${row[1]}" -le "$2" ] || continue
    found=$(queensat solve "$data/$1/${row[0]}" --format perm ${row[3]:+--first-diagonals "${row[2]}"} "${@:3}") || return
    [ "$([ -n "$found" ] && echo SAT || echo UNSAT)" = "${row[-1]}" ] || { echo "${row[*]}" && return 1; }
    checked=$((checked + 1))
  done < <(tail -n +2 "$data/$1/expected.csv" | tr -d '\r')
  [ "$checked" -ge 100 ]
}
if [ -d "$data" ] && [ -z "${QS_SANITIZED:-}" ]; then
  check "the published verdicts on blocked queens" verdicts blocked 28
  thoroughly check "also up to N=48" verdicts blocked 48
  check "and on excluded diagonals" verdicts diagonals 14
  for engine in sat dfs; do
    thoroughly check "blocked queens by $engine" verdicts blocked 28 --engine "$engine"
    thoroughly check "excluded diagonals by $engine" verdicts diagonals 14 --engine "$engine"
  done
else
  skip "the published verdicts" "no CSPLib data, or sanitizers make them too slow"
fi
