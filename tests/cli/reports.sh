#!/usr/bin/env bash
# What a report writes: tables that fit a page, plots that fit a column, and a web page that fits a
# screen. pdflatex, Poppler and Chromium are the judges.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

printf '%s\n' '[experiment]' version=2 task=count problems=5..7 seeds=1..2 memory-limit=none \
  '[vary]' 'amo=pairwise;ladder' 'symmetry=none;lex' >spec.ini
queensat experiment run spec.ini --out small >/dev/null 2>&1
find small -name '*.result' -exec sed -i -E 's/^(wall-seconds=)[0-9]+\./\10.000/' {} + 2>/dev/null # too short to mean anything
template=$(find small -name '*.result' 2>/dev/null | sed -n 1p)

# forge FOLDER: a copy of a real result for each line of input, whose tab-separated KEY=VALUE pairs
# replace its own. Large studies then take no time, and their right answers are known.
forge() {
  [ -n "$template" ] && mkdir -p "$1/runs" || return
  awk -F '\t' -v folder="$1" 'NR == FNR { line[++lines] = $0; next } {
    split("", pair)
    pair["run"] = "run=" FNR
    # What the real run knew of its own board would refute the forged answers.
    pair["problem-identity"] = "problem-identity="
    pair["dfs-answer"] = "dfs-answer="
    pair["boards"] = "boards="
    for (i = 1; i <= NF; i++) pair[substr($i, 1, index($i, "=") - 1)] = $i
    file = folder "/runs/" FNR ".result"
    for (i = 1; i <= lines; i++) {
      key = substr(line[i], 1, index(line[i], "=") - 1)
      print (key in pair ? pair[key] : line[i]) > file
    }
    close(file)
  }' "$template" -
}
report() {
  queensat experiment report "$@" >"$1.txt" 2>&1 && [ -s "$1/report.html" ] && ! grep 'could not draw' "$1.txt"
}

with_plots() {
  if command -v gnuplot >/dev/null; then check_with "$@"; else skip "$2" "no gnuplot"; fi
}

# 96 configurations. Each step along the encodings costs 1.5 times, and none 4 times lex.
awk 'BEGIN {
  split("pairwise sequential ladder bitwise commander product bimander multipartite", amo)
  split("lex mirror none", symmetry)
  srand(1)
  for (row = 0; row < 96; row++) for (n = 8; n < 14; n++) for (seed = 1; seed < 3; seed++) {
    time = 0.05 * 2 ^ (n - 8) * 1.5 ^ (row % 8) * 2 ^ (int(row / 8) % 3) * (1 + rand() / 50)
    printf "amo=%s\tsymmetry=%s\tengine=%s\tthreads=%d\tproblem=%d\tn=%d\tseed=%d\t", amo[row % 8 + 1],
      symmetry[int(row / 8) % 3 + 1], (row % 48 < 24 ? "sat" : "hybrid"), row / 48 + 1, n, n, seed
    printf "answer=1\twall-seconds=%f\ttime-limit=1000\tconflicts=%d\n", time, (n - 8) * time * 1000
  }
}' | forge many

# files COUNT: four configurations on instance files, of which a third have no solution.
files() {
  awk -v count="$1" 'BEGIN {
    split("pairwise ladder bitwise split", amo)
    for (row = 1; row <= 4; row++) for (i = 1; i <= count; i++) {
      time = 0.1 * (i % 7 + 1) * (i % 3 ? row : 5 - row) * (1 + rand() / 50)
      printf "amo=%s\tsymmetry=none\ttask=first\tproblem=/home/me/boards/%s/board-%d.txt\tn=30\t",
        amo[row], (i % 2 ? "odd" : "even"), (i + 1) / 2
      printf "seed=1\ttime-limit=2\twall-seconds=%f\tstatus=%s\tanswer=%s\n", (time > 2 ? 2 : time),
        (time > 2 ? "timeout" : "solved"), (time > 2 ? "" : i % 3 > 0 ? "SAT" : "UNSAT")
    }
  }'
}
files 24 | forge files
files 600 | forge crowd

# 32 configurations and 7 files, with long names and every kind of character.
# shellcheck disable=SC2016
odd='\\input{x} $(touch owned) `touch owned` %d #1 ~^_&<i>|"'\''[*] -- é ß ą Ж ♛ ^^M'
wide=WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW
names=("$odd" "$wide$wide" "a name of several words that goes on for longer than a line" "[1cm]" "*")
for row in {0..31}; do
  for file in {0..6}; do
    printf 'study=%s\tconfiguration=%s%d\tproblem=/data/%s%d%s\twall-seconds=%d.%d\t' "$odd$wide$wide$wide" \
      "${names[row % 5]}" "$row" "${names[file % 5]}" "$file" "${names[file % 3]}" "$((row * file))" "$((row + 1))"
    printf 'machine=%s\tn=9\tseed=1\tanswer=1\tclauses=%d\ttime-limit=500\tamo=pairwise\tsymmetry=lex\n' \
      "$odd$wide$wide" "$((9 ** (file + 6)))"
  done
done | forge odd

studies=(small many files crowd odd)
check "a small study" report small
check "one with 96 configurations" report many --by n
check "one over files" report files --by amo
check "one over 600 files" report crowd
odd_names() { report odd && [ -z "$(find . -name owned)" ] && ! grep -r '<i>' odd/{report.html,*.md}; }
check "one with odd names" odd_names
check "the files of every report" ls small/{report.html,findings.md,method.tex} \
  small/{results,pairs,effects}.csv small/{ranking,times,clauses,effects}.{md,tex} \
  small/plots/{cactus,scaling,size,scatter-2,ranking,effects}.{gp,dat}

# LaTeX

# typeset CLASS-OPTIONS PACKAGES FILE...: all in one document, without an error or an overfull box.
typeset_all() {
  ls "${@:3}" >/dev/null || return
  {
    printf '\\documentclass[%s]{article}\\usepackage{%s}\\begin{document}\n' "$1" "$2"
    printf '\\section{A table}\\input{%s}\n' "${@:3}"
    printf '%s\n' '\begin{table}\centering\input{small/ranking}\caption{Floating}\end{table}' \
      '\end{document}'
  } >paper.tex
  pdflatex -interaction=nonstopmode -halt-on-error paper.tex >/dev/null || { tail -n 20 paper.log && false; } &&
    ! grep -aE 'Overfull|too large|Missing character' paper.log
}
# Without graphicx nothing can shrink, so the layout itself must fit.
for study in "${studies[@]}"; do
  thoroughly check_with pdflatex "$study: LaTeX fits a page, with no package" typeset_all 10pt '' "$study"/*.tex
done
thoroughly check_with pdflatex "and with booktabs, at 12 pt" typeset_all 12pt booktabs,longtable,array {many,odd}/*.tex
thoroughly check_with pdflatex "and with graphicx, in two columns" typeset_all twocolumn booktabs,graphicx {small,files,odd}/*.tex

# On A4 paper a column is narrower than on letter paper.
figures_fit() {
  ls small/plots/*.pdf >/dev/null &&
    printf '\\begin{figure}\\includegraphics{%s}\\end{figure}\\clearpage\n' {small,files,many}/plots/*.pdf >figures.tex &&
    typeset_all "twocolumn,$1" graphicx figures.tex
}
for paper in letterpaper a4paper; do
  thoroughly with_plots pdflatex "plots fit one of two columns, on $paper" figures_fit "$paper"
done

# Nothing is dropped

count() { grep -oE -- "$1" "${@:2}" | wc -l; }
check "the ranking has every configuration" prints 96 count '^[0-9]+ & .* 12/12 ' many/ranking.tex
check "so have the times" prints 576 count '\\detail\{[0-9.]+--' many/times.tex
check "and every problem" prints 600 count 'board-[0-9]+\.txt' crowd/times.md
check "a cactus has every curve, and the virtual best" prints 97 count 'data index' many/plots/cactus.gp
check "and says which are grey" grep -q "title '91 others'" many/plots/cactus.gp
check "a long ranking goes on in a second plot" prints 96 count 'right font small' many/plots/ranking{,-2}.gp
check_with gnuplot "a sample is called one" grep -q 'sample of 200 of the 600' crowd/report.html

# Numbers

# near FILE ROW-START COLUMN NUMBER: a field of one row of a CSV file is within 2% of the number.
near() {
  awk -F , -v start="$2" -v column="$3" -v number="$4" 'index($0, start) == 1 { print; found++
    if ($column < 0.98 * number || $column > 1.02 * number) found = 9 } END { exit found != 1 }' "$1"
}
check "pairs.csv has a row for each pair" prints 4560 count ',(yes|no),6,no$' many/pairs.csv
check "with the second over the first" near many/pairs.csv \
  'amo=pairwise engine=sat symmetry=lex threads=1,amo=ladder engine=sat symmetry=none threads=1,' 4 9
check "effects.csv has each value over the best" near many/effects.csv symmetry,none,lex, 5 4
check "and so has the table" grep -E '^ & none & (3\.99|4\.0[01]) & [0-9.]+--[0-9.]+ & yes' many/effects.tex
check "each answer has its own winner" prints $'satisfiable & pairwise\nunsatisfiable & split' \
  grep -oE '^(un)?satisfiable & [a-z]+' files/satisfiability.tex
check "--by gives a group for each value" prints 96 count '^\| n=11 ' many/by-n.md
same_median() {
  awk '/^9 / && !seen++ { printf "%.3g\n", $2 }' many/plots/scaling.dat >plotted.txt &&
    grep -E "^\| 9 \|.* $(cat plotted.txt) \(" many/times.md >/dev/null
}
check "a plot and a table agree" same_median

# Four rows, none told apart: on each problem another is the quickest.
for row in 0 1 2 3; do
  for n in 4 5 6 7; do
    printf 'configuration=row %d\tamo=pairwise\tsymmetry=lex\tproblem=%d\tn=%d\tseed=1\tanswer=1\twall-seconds=%d\n' \
      "$row" "$n" "$n" $(((row + n) % 4 + 1))
  done
done | forge level
peers() { report level && sed -n 's/^[0-9] & .* & \(.*\) \\\\$/\1/p' level/ranking.tex; }
check "no rank is listed among its own peers" prints $'2--4\n1, 3--4\n1--2, 4\n1--3' peers

# foretold SECTION-LINE...: a spec of three problems is warned of, with the least ratio that it would
# tell apart. Its report must agree, on results that scatter just as the warning assumes.
foretold() {
  local least rows
  printf '%s\n' '[experiment]' version=2 task=count problems=5..7 '[vary]' "$@" >few.ini &&
    queensat experiment run few.ini --dry-run 2>&1 >/dev/null | tee few.txt &&
    read -r rows least < <(sed -nE 's/.*3 problems are too few to tell ([0-9]+) rows.* about ([0-9.]+) times.*/\1 \2/p' few.txt) &&
    verdict "$rows" "$least" 1.02 yes && verdict "$rows" "$least" 0.98 no
}
verdict() {
  rm -rf few
  awk -v rows="$1" -v least="$2" -v excess="$3" 'BEGIN {
    for (row = 0; row < rows; row++) for (n = 5; n < 8; n++)
      printf "amo=%s\tsymmetry=%s\tproblem=%d\tn=%d\tseed=1\tanswer=1\ttime-limit=900\twall-seconds=%f\n", (row % 2 ? "ladder" : "pairwise"),
        (row < 2 ? "none" : "lex"), n, n, (row == 1 ? least * excess * 1.4 ^ (n - 6) : 1 + row / 10)
  }' | forge few && PATH=$QS_BUILD queensat experiment report few >/dev/null &&
    grep -E "^amo=pairwise( symmetry=none)?,amo=ladder( symmetry=none)?,.*,$4,3,no$" few/pairs.csv
}
check "the warning of too few problems agrees with the report" foretold 'amo=pairwise;ladder'
check "also where effects share the correction" foretold 'amo=pairwise;ladder' 'symmetry=none;lex'

# One run times out: ladder without symmetry breaking, at N=10.
awk 'BEGIN {
  split("pairwise product ladder", amo)
  for (row = 0; row < 6; row++) for (n = 4; n < 16; n++) {
    time = (row % 3 + 1) * (row < 3 ? 1 : row == 5 ? 6 : 2)
    printf "amo=%s\tsymmetry=%s\tproblem=%d\tn=%d\tseed=1\tanswer=1\twall-seconds=%f\ttime-limit=20\tstatus=%s\n",
      amo[row % 3 + 1], (row < 3 ? "lex" : "none"), n, n, time, (row == 5 && n == 10 ? "timeout" : "solved")
  }
}' | forge cut
penalised=$(awk 'BEGIN { printf "%.1f", (18 ^ 11 * 40) ^ (1 / 12) }')
says_penalised() { report cut --by seed && grep -E "none .* $penalised \(.*\) penalised" cut.txt cut/ranking.md; }
check "a ratio that holds a timeout is called penalised" says_penalised
for marked in ranking.md:1 by-seed.md:1 effects.md:3; do
  check "in ${marked%:*}, and no other is" prints "${marked#*:}" count '\) penalised \|' "cut/${marked%:*}"
done
check "in LaTeX" prints 5 count '\\detail\{penalised\}' cut/{ranking,by-seed,effects}.tex
check "in HTML" prints 5 count '<small>penalised' cut/report.html
check "in CSV" prints 8 count ',yes$' cut/{pairs,effects}.csv
check "in the plots' legends" prints 2 count "title 'penalised'" cut/plots/{ranking,effects}.gp
check "in an interaction's sentence" grep 'depends on.*penalised wall time.*penalised factor' cut/findings.md
check "and a caption explains the word" grep 'penalised ratio counts unsolved runs' cut/ranking.md
all_solved() { report cut --where symmetry=lex && ! grep -rl penalised cut.txt cut/{ranking.*,report.html,plots}; }
check "without a timeout, nothing is" all_solved

# Plots

has_lines() { grep -q 'notitle with linespoints' "$1"; }
lines_over_numbers() {
  has_lines many/plots/scaling.gp && has_lines many/plots/by-n.gp &&
    ! has_lines files/plots/scaling.gp && ! has_lines crowd/plots/scaling.gp && ! has_lines files/plots/by-amo.gp
}
check "lines join numbers, and not names" lines_over_numbers
# spread PROBLEM...: each under three seeds, which take 1, 2 and 7 seconds. Prints the first bar.
spread() {
  local problem seed
  rm -rf spread
  for problem; do
    for seed in 1 2 7; do
      printf 'amo=ladder\tsymmetry=lex\tproblem=%s\tn=%d\tseed=%d\tanswer=1\twall-seconds=%d\n' "$problem" "${problem//[a-z]/}" "$seed" "$seed"
    done
  done | forge spread && report spread && sed -n 1,2p spread/plots/scaling.dat | xargs &&
    grep -q "index 0 using 1:2 notitle with lines lc" spread/plots/scaling.gp
}
check "a bar spans the seeds" prints '8 1 8 7' spread 8 9
check "also on a file's row" prints '1 0 7 0' spread a8 b8
short_labels() {
  grep -q "'odd/board-1'" files/plots/scaling.gp &&
    ! grep -E '/home|boards/|amo=ladder' files/plots/*.gp files/{ranking,times,effects}.tex
}
check "labels keep only what tells them apart" short_labels

# A column wide and less than a page high, with no text that is tiny, cut off or on other text.
legible() {
  local plot
  for plot in "$1"/plots/*.gp; do
    [ -s "${plot%.gp}.svg" ] && pdftotext -bbox "${plot%.gp}.pdf" words.html || return
    awk -F '"' -v plot="$plot" 'function fault(what) { print plot ": " what ": " $0; failed = 1 }
      /<page / { width = $2; height = $4; if (width < 215 || width > 220 || height > 540) fault("size") }
      /<word / {
        if ($2 < -0.5 || $4 < -0.5 || $6 > width + 0.5 || $8 > height + 0.5) fault("cut off")
        if ($8 - $4 < 6.5 && $6 - $2 < 6.5) fault("tiny")
        for (i = 1; i <= words; i++)
          if ($2 < right[i] - 1 && $6 > left[i] + 1 && $4 < bottom[i] - 2 && $8 > top[i] + 2) fault("overlaps")
        left[++words] = $2; top[words] = $4; right[words] = $6; bottom[words] = $8
      } END { exit failed || !words }' words.html || return
  done
}
for study in "${studies[@]}"; do
  with_plots pdftotext "$study: plots are legible in a column" legible "$study"
done

# The smallest values have the longest numbers on an axis.
legible_at() {
  for n in 1 2 3; do
    printf 'amo=%s\tsymmetry=lex\tproblem=%d\tn=%d\tseed=1\twall-seconds=%s\n' \
      pairwise "$n" "$n" "${1}1$n" ladder "$n" "$n" "${1}2$n"
  done | forge "at$1" && report "at$1" && legible "at$1"
}
for start in 0.00 0.000 0.0000 0.00000; do
  with_plots pdftotext "and so are those of times near ${start}2" legible_at "$start"
done

# The web page

opens_with_findings() {
  grep -oE '<h2>[A-Za-z]+|class="warning"|<li>|<table|<figure' small/report.html | uniq | sed -n 1,4p | xargs
}
check "the page opens with warnings, findings and method" \
  prints '<h2>Findings class=warning <li> <h2>Method' opens_with_findings

# One page shows the others in frames, and writes down whatever in them is too wide.
fit_a_screen() {
  local study
  for study in "${studies[@]}"; do
    [ -s "$study/report.html" ] || return
    echo "<iframe width=1280 height=800 src=$study/report.html></iframe>"
  done >frames.html
  cat >>frames.html <<'END'
<script>
onload = () => document.body.textContent = "too wide: " + Array.from(window).map(frame => {
  const edge = frame.document.documentElement.clientWidth;
  return Array.from(frame.document.querySelectorAll("html, body *")).filter(element =>
    element.getBoundingClientRect().right > edge || element.scrollWidth > element.clientWidth + 1 &&
    element.clientWidth > 0).length;
}).join(" ");
</script>
END
  HOME=$PWD chromium --headless --no-sandbox --disable-gpu --allow-file-access-from-files \
    --disable-background-networking --host-resolver-rules='MAP * ~NOTFOUND' \
    --dump-dom "file://$PWD/frames.html" 2>/dev/null | grep -o 'too wide: [0-9 ]*' | tee /dev/stderr |
    grep -qx 'too wide: 0 0 0 0 0'
}
thoroughly check_with chromium "no page scrolls sideways at 1280 pixels" fit_a_screen

# Another report in the same folder

other_metric() {
  report many --metric conflicts --where symmetry=lex --where engine=sat --where threads=1 &&
    grep -q "'conflicts'" many/plots/scaling.gp && grep -q "'0' " many/plots/scaling.gp &&
    grep -q 'median number of conflicts' many/conflicts.md
}
check "another metric, which can be zero" other_metric
nothing_stale() { [ -e many/plots/ranking.gp ] && [ ! -e many/plots/ranking-2.gp ] && [ -e many/by-n.tex ]; }
check "replaces the plots of the last report, and keeps its groups" nothing_stale
mkdir bin
printf '#!/bin/sh\necho "out of ink" >&2; exit 1\n' >bin/gnuplot && chmod +x bin/gnuplot
broken_gnuplot() {
  PATH=$PWD/bin:$PATH exits 0 'could not draw cactus.gp: out of ink' queensat experiment report small &&
    [ ! -e small/plots/cactus.svg ] && ! grep '<img' small/report.html
}
check "a failing gnuplot is reported, and leaves no old picture" broken_gnuplot
