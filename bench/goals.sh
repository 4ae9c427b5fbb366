#!/usr/bin/env bash
# Domination, in CPU time on one thread. Every count is compared with the OEIS.
# PEER_UNIDOM may name Bird's unidom. QS_BASELINE_SIZES chooses where plain-lines runs beside us; all
# of 14 to 19 take it some minutes.
# shellcheck source=bench/common.sh
. "$QS_SOURCE/bench/common.sh"

# A075458, A002564 and A002563; A075324, A002568 and A002567. All from N=1.
declare -A published=(
  [dominate optima]="1 1 1 2 3 3 4 5 5 5 5 6 7 8 9 9 9 9 10"
  [dominate totals]="1 4 1 12 186 4 86 4860 114 8 2 8 288 4632 205832 2968 124 16 84"
  [dominate classes]="1 1 1 3 37 1 13 638 21 1 1 1 41 588 25872 371 22 2 11"
  [independent optima]="1 1 1 3 3 4 4 5 5 5 5 7 7 8 9 9 9 10"
  [independent totals]="1 4 1 16 16 120 8 728 92 8 2 840 24 436 10188 128 12 224"
  [independent classes]="1 1 1 2 2 17 1 91 16 1 1 105 4 55 1314 16 2 28"
)
# term GOAL WHAT N
term() { cut -d ' ' -f "$3" <<<"${published[$1 $2]}"; }
# says LINE: the last timed command printed that line.
says() { grep -qx "$1" "$output" || { echo "WRONG: expected $1" && exit 1; }; }

declare -A ours
for goal in dominate independent; do
  for n in $(seq "$(wc -w <<<"${published[$goal totals]}")"); do
    timed 1 queensat count "$n" --goal "$goal" --classes --threads 1
    says "total: $(term "$goal" totals "$n")"
    says "classes: $(term "$goal" classes "$n")"
    ours[$goal $n]=$cpu
    [ "$n" -lt 12 ] || figure "count $n --goal $goal, ms" "$cpu"
  done
done

# A002566 ends at N=12.
timed 1 queensat count 12 --goal total --threads 1
says 72
timed 1 queensat count 13 --goal total --classes --threads 1
target "count 13 --goal total, s ($(head -n 2 "$output" | paste -sd ' '))" "$(calc "$cpu / 1000")" '<=' 30

# Our time includes finding the optimum, which the baseline is told.
for n in ${QS_BASELINE_SIZES:-14 15 16 17 18 19}; do
  timed 1 plain-lines dominate "$n" "$(term dominate optima "$n")"
  grep -qw "$(term dominate totals "$n")" "$output"
  target "count $n --goal dominate / plain-lines ($cpu ms)" "$(calc "${ours[dominate $n]} / $cpu")" '<=' 0.5
done

for n in ${PEER_UNIDOM:+12 13}; do
  timed 1 "$PEER_UNIDOM" -I queen -n "$n" -S MDD_all -u "$(term dominate optima "$n")"
  [ "$(grep -cE '^[0-9]+( [0-9]+)+ *$' "$output")" -eq "$(term dominate totals "$n")" ]
  peer=$cpu
  timed 9 queensat count "$n" --goal dominate --threads 1
  target "unidom ($peer ms) / count $n --goal dominate ($cpu ms)" "$(calc "$peer / $cpu")" '>=' 100
done

# Over shuffles too, since one formula's time is partly luck.
refutation() {
  local shuffle
  sum=0
  for shuffle in "" "--shuffle 1" "--shuffle 2"; do
    # shellcheck disable=SC2086
    queensat encode 13 --goal dominate --queens 6 $shuffle "$@" >"$scratch/formula.cnf"
    timed 1 sh -c "cadical -q '$scratch/formula.cnf' || true"
    says 's UNSATISFIABLE'
    [ -n "$shuffle" ] || plain=$cpu
    sum=$(calc "$sum + $cpu")
  done
}
refutation --line-bound total
total_plain=$plain total_sum=$sum
refutation
target "CaDiCaL, N=13, K=6: default ($plain ms) / --line-bound total" "$(calc "$plain / $total_plain")" '<=' 0.5
figure "the same with two shuffles added ($sum ms)" "$(calc "$sum / $total_sum")"
