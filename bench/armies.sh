#!/usr/bin/env bash
# The search for peaceable armies, and the local searches. Every count is compared with the OEIS.
# PEER_ARMIES may name a program that takes N and K, and prints the number of classes.
# shellcheck source=bench/common.sh
. "$QS_SOURCE/bench/common.sh"

# A250000 and A260680, from N=1.
optima=(- 0 0 1 2 4 5 7 9 12 14 17 21 24 28 32 37 42)
classes=(- 1 1 1 10 3 35 19 71 18 380 696 4 2155 579 2298 26 5)
says() { grep -qx "$1" "$output" || { echo "WRONG: expected $1" && exit 1; }; }

# count_classes RUNS N [OPTION]...
count_classes() {
  timed "$1" queensat count "$2" --goal armies --queens "${optima[$2]}" --unique "${@:3}"
  says "${classes[$2]}"
}

most_memory=0
for n in {1..17}; do
  timed 1 queensat optimum "$n" --goal armies --threads 1
  says "${optima[$n]}"
  [ "$n" -lt 10 ] || figure "optimum $n, ms" "$cpu"
  count_classes $((n < 16 ? 3 : 1)) "$n" --threads 1
  ours=$cpu most_memory=$(calc "$memory > $most_memory ? $memory : $most_memory")
  [ "$n" -lt 10 ] || figure "the classes of N=$n, ms" "$cpu"
  if [ "$n" -ge 14 ] && [ -n "${PEER_ARMIES:-}" ]; then
    timed 1 "$PEER_ARMIES" "$n" "${optima[$n]}" 2>/dev/null
    says "${classes[$n]}"
    target "the same / the peer ($cpu ms)" "$(calc "$ours / $cpu")" '<=' 0.5
  fi
done
target "most memory, MB" "$most_memory" '<=' 64

count_classes 1 17 --threads 1
alone=$wall
count_classes 1 17 --threads 2
target "N=17: the speed-up of two threads" "$(calc "$alone / $wall")" '>=' 1.8
if queensat count 8 --kernel avx2 --engine dfs >/dev/null 2>&1; then
  count_classes 1 16 --threads 1 --kernel avx2
  wide=$cpu
  count_classes 1 16 --threads 1 --kernel portable
  target "N=16: --kernel portable / avx2" "$(calc "$cpu / $wide")" '<=' 3
fi

for n in {1..12}; do
  queensat solve "$n" --goal armies --all --unique --format judge | plain-armies "$n" "${optima[$n]}" >"$output"
  says "classes: ${classes[$n]}"
done
echo "plain-armies confirms every cube to N=12"

# best N GOAL SECONDS: the queens of the best position within that time.
best() {
  { queensat solve "$1" --goal "$2" --best --time-limit "$3" --threads 1 --format judge 2>/dev/null || [ $? -eq 3 ]; } |
    awk '{ print NF / 2 }'
}
short=0 worst=1
for n in {3..30} 35 41 47 53 63 71 80 89 100; do
  found=$(($(best "$n" armies 1) / 2)) known=$((7 * n * n / 48))
  [ "$n" -gt 30 ] || [ "$found" -ge "$known" ] || short=$((short + 1))
  worst=$(calc "$found / $known < $worst ? $found / $known : $worst")
done
target "armies in 1 s: boards to N=30 short of 7N²/48" "$short" '<=' 0
target "armies in 1 s: the least share of that to N=100" "$worst" '>=' 0.98

# A075458, from N=20.
known=(11 11 12 12 13 13 14 14 15 15 15 16 17 17 18 19 19 19 20 20 21)
most=0 optimal=0
for n in ${QS_BEST_SIZES:-$(seq 20 40)}; do
  found=$(best "$n" dominate 10)
  most=$((found - (n + 1) / 2 > most ? found - (n + 1) / 2 : most)) optimal=$((optimal + (found == known[n - 20])))
done
target "domination in 10 s: the most queens beyond N/2, rounded up" "$most" '<=' 2
figure "boards from N=20 to 40 on which that is the optimum" "$optimal"
