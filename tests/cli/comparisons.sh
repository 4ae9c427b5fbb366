#!/usr/bin/env bash
# What a study says about itself: warnings, the order of its runs, --where, --by and --metric.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

limit=memory-limit=2G
[ -z "${QS_SANITIZED:-}" ] || limit=memory-limit=none
# spec VERSION TASK PROBLEMS [LINE]...: also drops the earlier results.
spec() {
  rm -rf out
  printf '%s\n' '[experiment]' "version=$1" "$limit" "task=$2" "problems=$3" "${@:4}" >spec.ini
}
run() { queensat experiment run spec.ini --out out "$@"; }
# Without gnuplot, which would take most of the time.
report() { PATH=/nowhere "$QS_BUILD/queensat" experiment report out "$@"; }
field() { sed -n "s/^$1=//p" out/runs/*.result | sort -nu | paste -sd ' '; }
set_times() { sed -i "s/^wall-seconds=.*/wall-seconds=$1/" out/runs/*; }
# opens_with PATTERN COMMAND...: one of the warnings with which the output starts.
opens_with() { "${@:2}" >out.txt && cat out.txt && sed '/^Warning: /!Q' out.txt | grep -E -- "$1"; }
warns() { opens_with "$1" run && opens_with "$1" report; }
# lacks PATTERN COMMAND...: a ranking, and no such line.
lacks() { "${@:2}" >out.txt && grep 'virtual best' out.txt && ! grep -E -- "$1" out.txt; }

spec 1 first '50;100' '[vary]' 'amo=pairwise;ladder'
check "cubes that leave little are a warning" warns 'cubes left the solver only a small part.* 100 open rows'
sed -i '/^\(open-rows\|largest-cube-rows\|formula-digest\)=/d' out/runs/*
check "also in results that do not record their cubes" opens_with 'cubes may have left' report
spec 2 first 20
check "the whole formula is none" lacks 'small part' run
pairwise_clauses() { # two families of N whole lines, and two of diagonals
  awk -v n="$1" 'BEGIN { for (k = 2; k < n; k++) short += k * (k - 1) / 2
    print 2 * n + (2 * n + 2) * n * (n - 1) / 2 + 4 * short }'
}
check "and is what version 2 measures" prints "$(pairwise_clauses 20)" field clauses
spec 2 optimum '1;6' '[fixed]' goal=total
check "nor is a goal's, also where the easy bounds leave no search" lacks 'small part' run
spec 2 optimum 6 '[fixed]' goal=dominate cubes=auto
check "but its cubes are" warns 'small part.*chose the lines'
spec 2 count 9 '[fixed]' engine=hybrid sat-budget=1
check "DFS taking over is a warning" warns 'DFS took over'
spec 2 count 6 '[vary]' 'amo=pairwise;ladder' '[fixed]' engine=dfs
check "so are encodings under DFS" warns 'DFS left the solver no part'
spec 2 count 6 '[vary]' 'engine=sat;dfs'
check "but not DFS as a baseline" lacks 'DFS (left|took)' run

set_times 0.003
check "short times are a warning" warns 'Times are too short'
check "but not for a count" lacks 'too short' report --metric clauses
check "a row without the metric is named" exits 0 "No number of conflicts was recorded for 'dfs'" \
  report --metric conflicts
check "a metric that no run has" refuses 'no solved run recorded.*there are wall' \
  report --metric conflicts --where engine=dfs
set_times 3
check "long times are none" lacks 'too short' report

set_cpu() { sed -i "s/^cpu-seconds=.*/cpu-seconds=$1/" out/runs/*; }
set_cpu 1.5
check "wall time well above CPU time is a warning" warns 'In ([0-9]+) of \1 runs, wall time.*machine was busy'
check "which stands above the tables too" grep -c 'Warning.*machine was busy' out/ranking.tex
set_cpu 2.7
check "a little above is none" lacks 'busy' report
set_cpu 0.004
set_times 0.012
check "nor is a short wait for a process to start" lacks 'busy' report

spec 1 count 6..7 seeds=1 '[vary]' 'symmetry=none;lex' 'lex=and;compact' '[fixed]' cubes=none
twins='2 configurations gave the very same formula.*none.*none'
check "equal formulas are a warning" warns "$twins"
check "which spares those that differ" lacks 'same formula' report --where symmetry=lex
sed -i '/^formula-digest=/d' out/runs/*
check "also in results without digests" opens_with "$twins" report
spec 2 encode 5..6 '[vary]' 'amo=pairwise;commander:9;ladder'
check "and where the formula is only written" warns "same formula.*'commander:9'"
spec 2 count 6 '[vary]' 'blocking=queens;full'
check "one formula for two searches is none" lacks 'same formula' run
spec 2 first 6 '[program a]' 'command=picosat {cnf}' '[program b]' 'command=picosat {cnf}' amo=commander:9
check_with picosat "equal formulas for one program are one" warns 'same formula'
rm -rf out
sed 's/^problems=.*/problems=7/; s/^seeds=.*/seeds=1/; s/^time-limit=.*/'"$limit/" \
  "$QS_SOURCE/experiments/studies/symmetry.ini" >spec.ini
check "the study of symmetry has no equal formulas" lacks 'same formula' run

names() { run >/dev/null && report >/dev/null && grep -F "(task first; $1)" out/method.tex && grep -F "<title>spec.ini; $1<" out/report.html; }
spec 2 first 4 '[fixed]' goal=total queens=3
check "the method and the title name a fixed goal" names 'goal total; queens 3'
spec 2 first 4 '[vary]' 'goal=armies;dominate' '[fixed]' variant=toroidal
check "and all else that changes the question" names 'goal armies and dominate; variant toroidal'

# By Student's t table, 4.303 for 2 degrees of freedom: 1.4 ^ (4.303 / sqrt 3) is 2.31.
few='3 problems are too few to tell 2 rows apart.* 2\.31 times.*; 4 problems would'
doubts_nothing() { exits 0 '^# [0-9]+ runs' run --dry-run && [ ! -s err.txt ]; }
spec 2 count 4..6 '[vary]' 'amo=pairwise;ladder'
check "a dry run says that there are too few problems" exits 0 "$few" run --dry-run
says_first() { run 2>&1 | sed -n 1p | grep -E "$few"; }
check "and so does the run, before all else" says_first
check "but not once it is done" doubts_nothing
spec 2 count 4..7 '[vary]' 'amo=pairwise;ladder'
check "as many as it asks for are enough" doubts_nothing
spec 2 count 4..5 '[vary]' 'amo=pairwise;ladder' 'variant=classic;toroidal'
check "variants count as problems" doubts_nothing
spec 2 count 4
check "one row needs no number of them" doubts_nothing
spec 2 count 4 '[vary]' 'amo=pairwise;ladder'
check "one run of each row is too few" exits 0 'one run of each row.*use 4 problems' run --dry-run
spec 2 count 4 seeds=1..3 '[vary]' 'amo=pairwise;ladder'
check "one problem goes by its seeds" exits 0 '3 seeds are too few' run --dry-run
spec 2 count 4..5 '[vary]' amo=all
check "a ratio beyond all reason is not quoted" exits 0 'rows apart, unless their ratio' run --dry-run
spec 2 count 4..5 seeds=1..4 '[vary]' 'amo=pairwise;ladder'
check "enough seeds point to --where" exits 0 '2 problems are too few.*--where' run --dry-run

order() { run --dry-run | sed -n 's/^queensat count \([0-9]*\) --amo=\([a-z]*\).*--seed=\([0-9]*\).*/\1 \3 \2/p'; }
spec 2 count 5..8 seeds=1..25 '[vary]' 'amo=pairwise;ladder;product'
interleaved() { order | awk '{ print $1, $2 }' | uniq -c | awk '$1 == 3 { n++ } END { exit n != 100 }'; }
check "all rows run on one problem and seed before the next" interleaved
all_orders() { order | awk '{ print $3 }' | paste - - - | sort | uniq -c | awk '$1 >= 5 { n++ } END { exit n != 6 }'; }
check "in each of the six orders" all_orders
check "which are the same every time" same_output order order
order >before.txt
sed -i 's/^seeds=.*/&\norder-seed=7/' spec.ini
check "order-seed changes the order" different_output order 'cat before.txt'
check "and nothing else" same_output 'order | sort' 'sort before.txt'

# The board of size 3 has no solution.
spec 2 first '3;5..7' seeds=1..2 '[vary]' 'amo=pairwise;ladder' 'column-alo=yes;no'
run >/dev/null 2>&1
check "--where selects" exits 0 'selects 16 of the 32 runs' report --where amo=ladder
check "any value of one key, and all keys" exits 0 'selects 8 of' report --where n=5 --where n=6 --where column_alo=no
check "by the problem's answer" exits 0 'selects 8 of' report --where satisfiable=no
check "results.csv keeps every run" prints 32 grep -c ,solved, out/results.csv
check "a mistyped key" refuses "--where: .*did you mean 'amo'" report --where amp=ladder
check "a mistyped value" refuses "did you mean 'ladder'" report --where amo=lader
check "a condition without a value" refuses 'expected KEY=VALUE' report --where amo
check "conditions that exclude each other" refuses 'no run meets' report --where n=3 --where satisfiable=yes
check "a mistyped --by" refuses "--by: .*did you mean 'seed'" report --by sed
check "a mistyped metric" refuses "did you mean 'conflicts'" report --metric conflict
for metric in wall:'wall time' cpu:'CPU time' conflicts:conflicts decisions:decisions \
  propagations:propagations clauses:clauses memory:'peak memory'; do
  check "--metric ${metric%:*}" exits 0 "(times the|by their) (number of )?${metric#*:}" report --metric "${metric%:*}"
done
clauses() { queensat encode 7 --amo "$1" | awk '$1 == "p" { print $4 }'; }
size_ratio() {
  local ratio
  ratio=$(awk -v a="$(clauses ladder)" -v b="$(clauses pairwise)" 'BEGIN { printf "%.2f", (a > b ? a / b : b / a) }')
  exits 0 "has $ratio .*times the number of clauses" report --metric clauses --where n=7 --where column-alo=yes
}
check "a ratio of sizes is that of the formulas" size_ratio
check "no table holds a missing number" lacks '\<nan\>' report

spec 2 first 6 '[configuration plain]' symmetry=none '[configuration lex]' symmetry=lex 'lex=and;compact'
check "sections that cannot be paired are not called equal" lacks 'For .*configuration.* no value' run
check "but said to be so" exits 0 'effect of configuration cannot be measured' report
spec 2 first 6 '[vary]' 'solver=picosat;exec:picosat'
named_apart() { run && report --metric clauses && grep -q 'exec:picosat' out/ranking.tex && ! grep '#2' out/ranking.tex; }
check_with picosat "a program is not labelled like a built-in choice" named_apart
