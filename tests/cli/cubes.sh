#!/usr/bin/env bash
# Ways of splitting, what the statistics say of them, and cubes for other tools.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

queensat generate blocked 16 45% --seed 1 >tight.param
by_sat() { queensat solve tight.param --engine sat "$@"; }
check "an instance is split by look-ahead" prints lookahead stat_of split by_sat
check "a depth counts rows" prints rows stat_of split by_sat --cubes 2
check "unless look-ahead is asked for" prints lookahead stat_of split by_sat --cubes 2 --split lookahead
check "both ways count alike" same_output 'queensat count tight.param --engine sat --split rows' \
  'queensat count tight.param --engine sat --split lookahead'
check "the solver's share is shown" exits 0 '^solver-percent: [0-9]+' by_sat --stats
check "look-ahead has a limit" refuses 'up to N=10000' queensat solve 20000 --format perm --split lookahead
check "a shortcut is named" exits 0 "^shortcut: Polya's construction" \
  queensat solve 1001 --variant toroidal --format perm --stats

printf '%s\n' '[experiment]' version=2 task=count problems=10 memory-limit=none '[fixed]' cubes=auto '[vary]' 'split=rows;lookahead' >splits.ini
study() { queensat experiment run splits.ini --out splits && queensat experiment report splits && cat splits/results.csv; }
check "a study varies the way" exits 0 'lookahead.*724' study

check "cubes come as iCNF" exits 0 '^p inccnf$' queensat encode 10 --cubes 1
check "with one line each" prints 10 eval "queensat encode 10 --cubes 1 | grep -c '^a [0-9]* 0$'"

# Adds up the models that another solver finds under each cube of an iCNF file.
models_under_cubes() {
  local cube total=0 models
  queensat encode "$@" --amo pairwise >cubes.icnf || return
  grep -v '^[acp]' cubes.icnf >clauses
  while read -ra cube; do
    { cat clauses && printf '%s 0\n' "${cube[@]:1:${#cube[@]}-2}"; } >body
    models=$({ echo "p cnf $(($1 * $1)) $(wc -l <body)" && cat body; } | picosat --all | sed -n 's/^s SOLUTIONS //p')
    total=$((total + models))
  done < <(grep '^a' cubes.icnf)
  echo "$total"
}
for split in rows lookahead; do
  check "the cubes of $split hold each board once" prints 352 models_under_cubes 9 --cubes 2 --split "$split"
done

conquered() {
  queensat encode tight.param --cubes auto >tight.icnf || return
  cadical -q tight.icnf >answer
  [ $? -eq 10 ] && queensat decode tight.icnf answer --format perm >board &&
    queensat solve tight.param --all --format perm | grep -Fxf board
}
check_with cadical "CaDiCaL conquers them" conquered
check "a way without cubes is refused" refuses 'cubes' queensat encode 10 --split rows
check "and cubes of a goal" refuses 'goal' queensat encode 8 --goal dominate --queens 5 --cubes 1
check "and too many cubes" refuses 'smaller depth' queensat encode 40 --cubes auto
