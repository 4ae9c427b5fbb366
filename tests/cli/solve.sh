#!/usr/bin/env bash
# solve and count, and the command line in general.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

twelve=$(printf '%s\n' 04752613 05726314 13572064 14602753 14630752 15063724 \
  15720364 16257403 16470352 24170635 24730615 25147063)
for engine in hybrid sat dfs; do
  check "the twelve by $engine" prints "$twelve" \
    queensat solve 8 --all --unique --format digits --engine "$engine"
  check "all boards of 4 by $engine" \
    prints '[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]' \
    queensat solve 4 --all --format leetcode --engine "$engine"
done
check "N=1" prints '[["Q"]]' queensat solve 1 --all --format leetcode
check "N=2" prints '[]' queensat solve 2 --all --format leetcode
check "N=3" prints '[]' queensat solve 3 --all --format leetcode
check "no solution is said" exits 0 'no solution' queensat solve 3
check "a grid" prints $'.Q..\n...Q\nQ...\n..Q.' queensat solve 4
check "a permutation" prints $'2 4 1 3\n3 1 4 2' queensat solve 4 --limit 9 --format=PERM
check "a count" prints 724 queensat count 10
check "a count of classes" prints 92 queensat count --unique 10
check "--unique=no" prints 724 queensat count 10 --unique=no

check "a small board finishes on SAT" prints 92 stat_of boards-sat queensat judge 10
check "SAT alone finds every board" prints 0 stat_of boards-dfs queensat count 11 --engine sat
check "a switch is explained" exits 0 'switch-reason: .*budget' queensat count 12 --stats
# No machine counts N=26 or spends this budget in time, so only the clock can end SAT's turn.
check "the clock guards the budget" exits 3 'switch-reason: .*time limit' \
  queensat count 26 --sat-budget 100000000000 --time-limit 0.2 --stats

partial() { exits 3 'partial result.*time limit' queensat count 26 --time-limit 0.1 && [ ! -s out.txt ]; }
check "a cut count prints no number" partial

check "digits have a largest size" refuses 'use --format perm' queensat solve 11 --format digits
check "size 0" refuses 'from 1 to 10000000' queensat solve 0
check "a size past the limit" refuses 'from 1 to 10000000' queensat solve 10000001
check "a mistyped command" refuses "did you mean 'solve'" queensat slove 8
check "a mistyped option" refuses 'did you mean --engine' queensat solve 8 --engin sat
check "a mistyped value" refuses "did you mean 'sequential'" queensat solve 8 --amo sequental
check "another command's option" refuses 'count does not take --order' queensat count 8 --order row
check "a missing value" refuses 'needs a value' queensat solve 8 --seed
check "a missing argument" refuses 'too few' queensat solve
for limit in nan inf -1 0 1,5 ''; do
  check "time limit '$limit'" refuses 'expected seconds' queensat solve 8 --time-limit "$limit"
done
check "the version" exits 0 '^queensat [0-9]' queensat --version
check "help" exits 0 '^  solve ' queensat --help
