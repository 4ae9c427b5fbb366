#!/usr/bin/env bash
# A comparison must measure the encoding: a script gets what a built-in encoding gets, and all rows
# of a study keep one solver across the bounds, or none does. amk-copy prints our own encodings.
# shellcheck disable=SC2016
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

limit=memory-limit=2G
[ -z "${QS_SANITIZED:-}" ] || limit=memory-limit=none
spec() { printf '%s\n' '[experiment]' version=2 "$limit" "task=$1" "problems=$2" "${@:3}" >spec.ini; }
fresh() { rm -rf out && spec "$@"; }
run() { queensat experiment run spec.ini --out out; }
field() { sed -n "s/^$1=//p" out/runs/*.result | LC_ALL=C sort -u | paste -sd ' '; }
method() { queensat experiment report out >/dev/null && tr '\n' ' ' <out/method.tex | grep -E "$1"; }
whole=(--engine sat --cubes none --threads 1)
# All of --stats that is the same on every run.
work() {
  { queensat "$@" --stats | sed 's/^/answer: /'; } 2>&1 |
    grep -E '^(answer|cubes-sat|variables|clauses|literals|formula-digest|decisions|propagations|conflicts):' | sort
}
formulas() { stat_of cubes-sat queensat optimum 5 --goal dominate "${whole[@]}" "$@"; }

# Copies

# The rows of a study come in twins, which no measure of their work tells apart.
twins() {
  local result
  for result in out/runs/*.result; do
    grep -E '^(amk|goal|n|seed|status|answer|variables|clauses|literals|formula-digest|decisions|propagations|conflicts)=' \
      "$result" | sed 's/exec:amk-copy //' | paste -sd ' '
  done | sort | uniq -c | awk -v wanted="$1" '{ print } $1 != 2 || !/status=solved.*formula-digest=[0-9a-f]/ { bad = 1 }
    END { exit bad || NR != wanted }'
}
copies() { printf 'amk=' && printf '%s\n' "$@" | sed 's/.*/&;exec:amk-copy &/' | paste -sd ';'; }
fresh optimum 4 seeds=1 '[vary]' "$(copies sequential totalizer modulo network sorter bdd adder)" '[fixed]' goal=dominate
check "no copy is told apart from its original" eval 'run && twins 7'
check "some have no outputs, so none keeps its solver" eval 'prints no field keep-solver && method "a new solver"'
fresh optimum 4 seeds=1 '[vary]' "$(copies totalizer network sorter)" 'goal=dominate;armies'
check "nor is a copy with unary outputs" eval 'run && twins 6'
check "and all of those keep theirs" eval 'prints yes field keep-solver && method "one solver served all"'

printf '%s\n' 'min: +1 x1 +1 x2 +1 x3 +1 x4 +1 x5 ;' '+1 x1 +1 x2 +1 x3 >= 2 ;' '+1 x3 +1 x4 +1 x5 >= 2 ;' >cover.opb
printf '%s\n' 'min: +1 x1 ;' '+1 x1 +1 x2 >= 1 ;' >one.opb
while read -r options; do
  thoroughly check "the same work for $options" same_output "work $options --amk totalizer" "work $options --amk 'exec:amk-copy totalizer'"
done <<END
optimum 8 --goal dominate ${whole[*]}
optimum 6 --goal dominate --line-bound total --keep-solver no ${whole[*]}
count 6 --goal independent ${whole[*]}
count 5 --goal total --engine sat --threads 1
count 5 --goal dominate --queens 4 ${whole[*]}
count cover.opb ${whole[*]}
count one.opb ${whole[*]}
END

# The option

check "a script with outputs needs one formula" prints 1 formulas --amk 'exec:amk-copy totalizer' --keep-solver yes
check "--keep-solver no makes one for each bound" eval '[ "$(formulas --keep-solver no)" -gt 1 ]'
for refusal in 'no unary outputs|--amk|bdd' 'no unary outputs|--amk|exec:amk-copy bdd' 'each cube|--cubes|auto'; do
  IFS='|' read -r reason option value <<<"$refusal"
  check "--keep-solver yes is refused with $option $value" refuses "yes is not possible: .*$reason" \
    queensat optimum 6 --goal dominate "${whole[@]}" --keep-solver yes "$option" "$value"
done

# Outputs, right and wrong. EDIT is an awk program that changes what amk-copy prints.

cat >edited <<'END'
#!/bin/sh
amk-copy totalizer "$@" | awk -v n="$1" -v k="$2" -v least="${3:-$2}" "$EDIT { print }"
END
chmod +x edited
edited() { EDIT=$1 queensat "${@:2}" --amk exec:./edited; }
optimum() { edited "$1" optimum 5 --goal dominate "${whole[@]}"; }
check "outputs may come last, on several lines, in capitals and with CRLF" prints 3 optimum \
  '/^c/ { for (i = 3; i < NF; i++) late = late "C Unary-Outputs " $i "\r\n"; next } END { printf "%s", late }'
while IFS='|' read -r name message edit; do
  check "$name" exits 2 "$message" optimum "$edit"
done <<'END'
an output that is true too soon|not complete: it forbids 2 inputs, at most 1, true: x1|/^c/ { $3 = 1 }
a lower output that is true too late|not sound: it allows 2 inputs, at most 0|/^c/ && least < k { $3 = $4 }
or only on many inputs|not sound: it allows 25 inputs|/^c/ && least < k && n == 25 { $3 = $4 }
a bound besides the outputs|queensat adds the bound|/^c/ { last = $(NF - 1) } /^p/ { $4++ } END { print -last, 0 }
too few outputs|its list has 1$|/^c/ { $0 = "c unary-outputs " $(NF - 1) }
too many|its list has 3$|/^c/ { $2 = $2 " 1 1" }
outputs only at times|always or never|/^c/ && n > 3 { next }
an output that is not declared|output 99 is not declared|/^c/ { $3 = 99 }
or no literal|:1: 'x' is not a literal|/^c/ { $3 = "x" }
END
thoroughly check "the full audit tests the lower outputs" exits 1 'not sound: 25 inputs, at most 3' \
  edited '/^c/ && least < k && n == 25 { $3 = $4 }' encodings --audit
starter() { queensat experiment init study >/dev/null && formulas --amk exec:study/mine_k.py; }
thoroughly check_with python3 "the starter script names its outputs" prints 1 starter

# Studies

dominate=('[fixed]' goal=dominate)
fresh optimum 5 '[vary]' 'amk=totalizer;bdd' "${dominate[@]}" keep-solver=yes
check "a spec cannot insist where a row is unable" refuses "keep-solver=yes is not possible: .*'bdd'" run
fresh optimum 5 '[vary]' 'cubes=none;auto' "${dominate[@]}"
check "a row in cubes is unable" eval 'run && prints no field keep-solver'
printf '#!/bin/sh\necho p cnf $(($1 * $1)) 0\n' >nothing && chmod +x nothing
fresh optimum 4 '[vary]' 'symmetry=none;exec:./nothing' "${dominate[@]}"
check "and so is one with a scripted predicate" eval 'run && prints no field keep-solver && prints solved field status'
fresh count 5 '[vary]' 'goal=place;dominate'
check "placing is left alone" eval 'run && prints solved field status'
fresh count 5 "${dominate[@]}" queens=3
check "and so is a given number of queens" eval 'run && prints "" field keep-solver && ! method "solver served|new solver"'
fresh optimum 5 '[vary]' 'keep-solver=yes;no' "${dominate[@]}"
check "a spec may compare the two" eval 'run && prints "no yes" field keep-solver && method "differ in keep-solver"'

fresh optimum 5 "${dominate[@]}"
widened() { run && spec optimum 5 '[vary]' 'amk=totalizer;bdd' "${dominate[@]}" && refuses "kept one solver.*'bdd'" run; }
check "a row that is unable does not join those that kept their solver" widened
fresh optimum 5 '[vary]' 'amk=totalizer;bdd' "${dominate[@]}"
narrowed() { run && spec optimum 5..6 "${dominate[@]}" && exits 0 ' 1 new run' run && prints no field keep-solver; }
check "a folder's treatment holds for later runs" narrowed

# Results from before the option have the names of keep-solver=auto, and lack its line.
fresh optimum 5 '[vary]' 'amk=totalizer;bdd' "${dominate[@]}" keep-solver=auto
older() {
  run && sed -i /^keep-solver=/d out/runs/*.result && spec optimum 5..6 '[vary]' 'amk=totalizer;bdd' "${dominate[@]}" &&
    exits 0 ' 2 new runs' run && grep 'for equal terms' err.txt && prints '' field keep-solver && method 'only where'
}
check "an older folder goes on as it began, and says so" older
