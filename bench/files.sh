#!/usr/bin/env bash
# How quickly problems are read from files, and in how much memory. `wc -w` is the baseline: it also
# looks at every byte, and keeps nothing.
# shellcheck source=bench/common.sh
. "$QS_SOURCE/bench/common.sh"

# block KIND VARIABLES: about a megabyte of random constraints, one a line.
block() {
  awk -v kind="$1" -v variables="$2" 'function variable() { return 1 + int(rand() * variables) }
    function literal() { return (rand() < 0.5 ? "-" : "") variable() }
    BEGIN { srand(1)
      for (bytes = 0; bytes < 1e6; bytes += length(line) + 1) {
        n = kind == "cnf" ? 2 + int(rand() * 2) : 3 + int(rand() * 20)
        line = kind == "knf" ? "k " 2 + int(rand() * (n - 2)) " " : ""
        for (i = 0; i < n; i++)
          line = line (kind ~ /nf/ ? literal() : sprintf("%+d %s%d", rand() < 0.5 ? -1 - int(rand() * 9) : 1 + int(rand() * 99),
            kind == "opb" ? "x" : "edge_", variable())) " "
        print line = line (kind ~ /nf/ ? 0 : ">= " int(rand() * 50) " ;")
      } }'
}

printf '%-34s %9s %9s %14s %14s\n' File MB MB/s "time / wc -w" "memory / size"
slowest=1e9 largest=0
for kind in "cnf 99" "cnf 1000000" "knf 100000" "opb 99" "opb 100000" "named.opb 100000"; do
  read -r ending variables <<<"$kind"
  block "$ending" "$variables" >"$scratch/block"
  for megabytes in 10 100; do
    file=$scratch/problem.$ending
    {
      [[ $ending != ?nf ]] || echo "p $ending $variables $((megabytes * $(wc -l <"$scratch/block")))"
      for ((i = 0; i < megabytes; i++)); do cat "$scratch/block"; done
    } >"$file"
    timed 1 wc -w "$file"
    baseline=$cpu
    timed 3 read-problem "$file"
    speed=$(calc "$megabytes * 1000 / $cpu") share=$(calc "$memory / $megabytes")
    printf '%-34s %9d %9.0f %14.2f %14.2f\n' "$ending, $variables variables" "$megabytes" "$speed" \
      "$(calc "$cpu / $baseline")" "$share"
    slowest=$(calc "$speed < $slowest ? $speed : $slowest") largest=$(calc "$share > $largest ? $share : $largest")
    rm "$file"
  done
done
target "the slowest, MB/s" "$slowest" '>=' 50
target "the most memory / the file's size" "$largest" '<=' 5
