#!/usr/bin/env bash
# One board, or the verdict that there is none, for each kind of problem over sizes and densities.
# A cell is CPU milliseconds; "none" marks a verdict, and "-" a run that was stopped after 2 s.
# shellcheck source=bench/common.sh
. "$QS_SOURCE/bench/common.sh"
instance=$scratch/instance
worst_cpu=0 worst_memory=0

# cell PROBLEM [OPTION]...
cell() {
  local status=0
  queensat solve "$@" --format perm --threads 1 --time-limit 2 >/dev/null 2>"$scratch/errors" || status=$?
  if [ "$status" -gt 1 ]; then
    cpu=2000 memory=0
    printf '%11s' -
    return
  fi
  timed 1 queensat solve "$@" --format perm --threads 1 2>/dev/null
  printf '%11s' "$([ -s "$output" ] || echo 'none ')${cpu%.*}"
}

# A cell that the goals cover.
easy_cell() {
  cell "$@"
  [ "${cpu%.*}" -lt "${worst_cpu%.*}" ] || worst_cpu=$cpu
  [ "${memory%.*}" -lt "${worst_memory%.*}" ] || worst_memory=$memory
}

# table TITLE "COLUMNS" "ROWS" FUNCTION: calls FUNCTION COLUMN ROW for each cell.
table() {
  local column row
  printf '\n%-44s' "$1"
  for column in $2; do printf '%11s' "$column"; done
  while read -r row; do
    printf '\n  %-42s' "$row"
    for column in $2; do "$4" "$column" "$row"; done
  done < <(tr ',' '\n' <<<"$3")
  echo
}

shaped() {
  awk -v n="$1" "BEGIN { for (r = 0; r < n; r++) {
    for (c = 0; c < n; c++) printf \"%s\", (($2) ? \"x\" : \".\"); print \"\" } }" >"$instance"
  easy_cell "$instance"
}
table "Blocked where" "60 200 400 1000" "r == n-1,c == n-1,r == int(n/2),r == 3 && c == 5,r == c || r+c == n-1,\
r == n-1 && c != 7,c == n-1 && r != 7,r >= n-3 && c >= 2,r >= n-2 && c != n-1-r,r >= n/2 && c >= n/2-1,\
r-c > n/3 || c-r > n/3,r < n/4 && c < n/4" shaped

generated() {
  queensat generate "$kind" "$1" "$2" --seed 1 >"$instance"
  easy_cell "$instance"
}
kind=blocked
table "Random squares blocked" "60 200 400 1000" "1%,5%,20%,50%,70%" generated
kind=completion
table "Random queens placed" "60 200 1000 10000" "1%,10%,50%,70%,80%,90%" generated

sparse() {
  queensat generate blocked "$1" $(($1 * ($1 - $2))) --seed 1 --grid >"$instance"
  cell "$instance"
}
table "Open squares in a row, on average" "60 100 200 400 1000" "50,25,16,12,10,8,6,4" sparse

diagonals() {
  awk -v n="$1" -v share="${2%\%}" 'BEGIN { srand(1)
    for (k = 0; k < 2 * n - 1; k++) for (way = 0; way < 2; way++)
      if (100 * rand() < share) list = list (count++ ? ", " : "") "[" k "," way "]"
    print "n = " n "\nnumdiags = " count "\ndiags = [" list "]" }' >"$instance"
  cell "$instance"
}
table "Random diagonals excluded" "30 60 200 1000" "5%,10%,20%,25%,30%,40%,50%,70%" diagonals

variant() { easy_cell "$1" --variant "$2"; }
table "Empty boards" "18 49 97 1000 1001 100003" "classic,toroidal,superqueens" variant

echo
target "slowest of all but the sparse and diagonal tables, CPU ms" "$worst_cpu" '<=' 200
target "most memory, MB" "$worst_memory" '<=' 64

# The hybrid beside each route by itself, for every goal. A run is cut at 20 s.
worst_excess=0
race() {
  local hybrid best=1e9 route
  timed 1 sh -c 'queensat "$@" 2>/dev/null; [ $? -ne 2 ]' - "$@" --threads 1 --time-limit 20
  hybrid=$cpu
  printf '%-62s %9.0f' "${*/#$scratch\//}" "$hybrid"
  for route in "--engine sat --cubes none" "--engine sat" "--engine dfs"; do
    # A route that is not done in the hybrid's time is not the best.
    # shellcheck disable=SC2086
    timed 1 sh -c 'queensat "$@" >/dev/null 2>&1; echo $?' - "$@" $route --threads 1 \
      --time-limit "$(calc "$hybrid / 1000 + 0.05")"
    if [ "$(cat "$output")" -eq 0 ]; then
      printf ' %9.0f' "$cpu"
      best=$(calc "$cpu < $best ? $cpu : $best")
    else
      printf ' %9s' -
    fi
  done
  echo
  worst_excess=$(calc "($hybrid - 100) / $best > $worst_excess ? ($hybrid - 100) / $best : $worst_excess")
}
printf '\n%-62s %9s %9s %9s %9s\n' "Goals, CPU ms" hybrid whole cubes direct
for blocked in "10 50%" "12 30%" "12 60%" "18 88%" "22 90%"; do
  read -r n share <<<"$blocked"
  queensat generate blocked "$n" "$share" --seed 1 >"$scratch/blocked-$n-$share"
done
for goal in dominate independent total; do
  race optimum 12 --goal "$goal"
  race count 10 --goal "$goal"
  race solve 20 --goal "$goal" --queens 16
  race solve 30 --goal "$goal" --queens 26
  race optimum "$scratch/blocked-12-30%" --goal "$goal"
  race count "$scratch/blocked-10-50%" --goal "$goal"
  race optimum "$scratch/blocked-18-88%" --goal "$goal"
  race optimum "$scratch/blocked-22-90%" --goal "$goal"
done
race optimum 8 --goal armies
race count 7 --goal armies
race solve 20 --goal armies --queens 40
race solve 30 --goal armies --queens 60
race optimum "$scratch/blocked-12-60%" --goal armies
race optimum "$scratch/blocked-18-88%" --goal armies
race optimum "$scratch/blocked-22-90%" --goal armies
target "the hybrid, less 0.1 s / its best route, at worst" "$worst_excess" '<=' 3

worst_delay=0
for question in "--all" "--goal dominate" "--goal independent" "--goal total" "--goal armies" \
  "--goal armies --queens 1400 --shuffle 1"; do
  for seconds in 0.1 2; do
    timed 1 sh -c "queensat solve 100 $question --format judge --time-limit $seconds >/dev/null 2>&1; [ \$? -eq 3 ]"
    worst_delay=$(calc "$wall - 1000 * $seconds > $worst_delay ? $wall - 1000 * $seconds : $worst_delay")
  done
done
target "delay after --time-limit at N=100, at worst, ms" "$worst_delay" '<=' 500
