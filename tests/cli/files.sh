#!/usr/bin/env bash
# The syntaxes of CNF, KNF and OPB. tests/goal/files.c compares their meaning with brute force.
# shellcheck source=tests/support/tap.sh
. "$QS_SOURCE/tests/support/tap.sh"

# on COMMAND FILE TEXT [OPTION]...
on() { printf '%b' "$3" >"$2" && queensat "$1" "$2" "${@:4}"; }

while IFS='|' read -r name file count text; do
  check "$name" prints "$count" on count "$file" "$text"
done <<'END'
clauses across and within lines|a.cnf|4|c x\np cnf 3 2\n1 2\n0 -1 3 0\n
CRLF, a byte order mark and tabs|a.cnf|3|\xef\xbb\xbfp  cnf\t2 1\r\n\r\n1\t+2 0\r\n
SATLIB's ending|a.cnf|3|p cnf 2 1\n1 2 0\n%\n0\n
a comment after a clause|a.cnf|3|p cnf 2 1\n1 2 0 c why\n
variables that occur nowhere|a.cnf|12|p cnf 4 1\n1 2 0\n
no variables|a.cnf|1|p cnf 0 0\n
an empty clause|a.cnf|0|p cnf 1 1\n0\n
a tautology and a repeated literal|a.cnf|2|p cnf 2 2\n1 -1 0\n2 2 0\n
a projection in two lines|a.cnf|4|c p show 1 0\np cnf 3 1\nc ind 2 1 0\n1 2 3 0\n
prose that is no projection|a.cnf|3|c ind set\nc board of a game\nc p is for pigeon\np cnf 2 1\n1 2 0\n
at least 2 of 4|A.KNF|11|P KNF 4 1\nK 2 1 2 3 4 0\n
a bound of 0, and one too high|a.knf|0|p knf 2 2\nk 0 1 0\nk 3 1 2 0\n
a literal twice counts twice|a.knf|2|p knf 2 1\nk 2 1 1 2 0\n
the header says which it is|a.cnf|1|p knf 2 1\nk 2 1 2 0\n
any name will do|notes.txt|3|c x\np cnf 2 1\n1 2 0\n
the competition's OPB|a.opb|6|* #variable= 3 #constraint= 1 #equal= 0 intsize= 2\n+1 x1 -1 ~x2 >= 0 ;\n
no header, and gaps|a.opb|3|1 x1 1 x7 >= 1;\n
x0|a.opb|6|* #variable= 3 #constraint= 1\n1 x0 1 x1 >= 1;\n
other names|a.opb|2|1 a_1 1 b[2] 1 x1 = 1; 1 a_1 <= 0;\n
typed by hand|a.opb|2|x1 + 2*x2\n - x3 =2; * why\n
strict relations|a.opb|3|1 x1 1 x2 1 x3 > 1 ;\n1 x1 1 x2 1 x3 < 3 ;\n
a label|a.opb|3|@first 1 x1 1 x2 >= 1 ;\n
a projection|a.opb|2|preserved: a ;\n1 a 1 b 1 c >= 1 ;\n
weights of 2^58|a.opb|3|288230376151711744 x1 288230376151711745 x2 1 x3 >= 288230376151711746 ;\n
squares that occur nowhere|a.opb|32|* Board 2x3\n1 x2 >= 1 ;\n
squares and other names|a.opb|2|* board 1 2\n1 x2 1 x1 1 spare = 1 ;\n1 spare = 0 ;\n
a variable beyond the header|a.opb|48|* #variable= 5 #constraint= 1\n1 x1 1 x6 >= 1;\n
gaps that the header knows of|a.opb|3|* #variable= 2 #constraint= 1\n1 x10 1 x20 >= 1;\n
prose with a number|a.cnf|3|c ind 3 is the index\np cnf 2 1\n1 2 0\n
END

while IFS='|' read -r cause text; do
  file=a.cnf
  [[ $cause == a.cnf* ]] || file=a.opb
  check "refused: $cause" refuses "$cause" on count "$file" "$text"
done <<'END'
a.cnf:1: expected the header|1 2 0\n
a.cnf:1: .*'wcnf' is not supported|p wcnf 1 1 2\n2 1 0\n
a.cnf:2: a second header|p cnf 1 0\np cnf 1 0\n
a.cnf:2: .*beyond the header's 2 variables|p cnf 2 1\n1 -99999999999999999999 0\n
a.cnf:3: one more constraint than the header's 1|p cnf 2 1\n1 0\n2 0\n
a.cnf:2: the file ends after 1 of the header's 2|p cnf 2 2\n1 0\n
a.cnf:2: .*no closing 0|p cnf 2 1\n1 2\n
a.cnf:2: expected a literal, not '1,2'|p cnf 2 1\n1,2 0\n
a.cnf:2: .*needs the header 'p knf'|p cnf 2 1\nk 2 1 2 0\n
a.cnf:2: .*XOR|p cnf 2 1\nx1 2 0\n
a.cnf:1: .*up to 100000000 variables|p cnf 100000001 0\n
a.cnf:2: the board needs 4 variables|c board 2 2\np cnf 3 0\n
a.cnf:1: a board has from 1 to 2000 rows|c board 0 2\np cnf 3 0\n
a.cnf:2: an earlier comment gave another board|c board 1 2\nc board 2 1\np cnf 3 0\n
a.cnf:2: the projection names variable 4|c p show 4 0\np cnf 3 0\n
a.opb:2: a second objective|min: 1 x1;\nmax: 1 x2;\n
a.opb:1: products of literals|+1 x1 x2 >= 1;\n
a.opb:2: products of literals|* x\n+1 x1*x2 >= 1;\n
a.opb:1: .*'soft' is not supported|soft: 5;\n
a.opb:1: .*soft constraints|[2] +1 x1 >= 1;\n
a.opb:1: .*whole numbers|0.5 x1 >= 1;\n
a.opb:1: .*written out|1e3 x1 >= 1;\n
a.opb:1: .*'!=' is not supported|1 x1 != 1;\n
a.opb:2: expected ';'|1 x1 >= 1\n1 x2 >= 1;\n
a.opb:2: expected ';' to end the objective|min: 1 x1\n1 x2 >= 1;\n
a.opb:1: expected a whole number|1 x1 >= x2;\n
a.opb:1: expected a variable|1 x1 + 3 >= 1;\n
a.opb:1: expected a relation|1 x1;\n
a.opb:1: .*no closing ';'|1 x1 >= 1\n
a.opb:1: a number may be 2\^60 at most|99999999999999999999999 x1 >= 1;\n
a.opb:1: .*add up to 2\^60|1152921504606846976 x1 1 x2 >= 1;\n
a.opb:2: .*must be named x1|* board 1 2\n1 a 1 b >= 1;\n
a.opb:2: .*no variable x0|* board 1 2\n1 x0 1 x1 >= 1;\n
a.opb:2: .*must be named x1 to x4|* board 2 2\n1 a 1 b 1 c 1 x1 >= 1;\n
a.opb:2: the projection names x1|* p show 1 0\n1 a 1 b >= 1;\n
a.opb:1: expected a term.*, not ', 1 x2|1 x1, 1 x2 >= 1;\n
a.opb:1: .*'max_load' is not supported|max_load: 1 x1 >= 1;\n
a.cnf is compressed|\x1f\x8b\x08\n
a.opb:1: .*no variable and no constraint|* nothing\n
END

check "a near miss of a board is remarked on" exits 0 'was not taken for one' on count a.cnf 'c board 2\np cnf 2 0\n'
check "a negative optimum" prints -7 on optimum a.opb 'min: -3 x1 -4 x2 +6 x3;\n1 x1 1 x2 1 x3 >= 2;\n'
check "a huge maximum" prints 30000000001 on optimum a.opb 'max: 30000000000 a 1 ~b 5 c;\n1 a 1 c <= 1;\n'
check "no objective" refuses 'no objective' on optimum a.cnf 'p cnf 1 0\n'
for option in '--goal dominate' '--variant toroidal' '--queens 1' '--model log' '--engine dfs' '--shard 1/2'; do
  # shellcheck disable=SC2086
  check "$option is refused" refuses 'a problem from a file' queensat count a.cnf $option
done

queensat encode 6 --amo ladder >six.cnf
check "our own formula counts its boards" prints 4 queensat count six.cnf
check "from a pipe" prints 4 given "$(cat six.cnf)" queensat count -
for packer in xz:xz gzip:gz; do
  program=${packer%:*} packed=six.cnf.${packer#*:}
  command -v "$program" >/dev/null && "$program" -c six.cnf >"$packed" && head -c -4 "$packed" >"cut-$packed"
  check_with "$program" "through $program" prints 4 queensat count "$packed"
  check_with "$program" "$program, cut short" refuses 'cannot unpack' queensat count "cut-$packed"
done
for solver in picosat cadical minisat 'picosat --all' 'clasp -n 0'; do
  check_with "${solver%% *}" "exec:$solver" prints 4 queensat count six.cnf --solver "exec:$solver" --shuffle 1
done
printf '#!/bin/sh\necho s SATISFIABLE; echo v -1 -2 0\n' >liar && chmod +x liar
check "each model is checked" refuses 'breaks the constraint on 1 2' on count a.cnf 'p cnf 2 1\n1 2 0\n' --solver exec:./liar
printf '#!/bin/sh\necho s UNSATISFIABLE\n' >liar
check "and so is unsatisfiable" refuses 'has a model' on optimum a.opb 'min: 1 x1;\n' --solver exec:./liar

cp "$QS_SOURCE"/cli/starter/mine{,_k}.py .
check_with python3 "one's own encodings" prints 50 on count a.knf 'p knf 9 3\nk 3 -1 -2 -3 -4 0\nk 2 5 6 7 8 9 0\nk 3 -5 -6 -7 -8 -9 0\n' \
  --amo 'exec:python3 mine.py' --amk 'exec:python3 mine_k.py'
check "many solutions stream through halves" prints 65535 on count a.cnf "p cnf 16 1\n$(seq -s ' ' 16) 0\n"
lopsided='* board 2 2\n1 x1 1 x2 >= 1;\n'
check "a board says which symmetries it has" exits 0 'are: identity, mirror$' on count a.opb "$lopsided" --unique
check "the objective can break them" exits 0 'are: identity$' on count a.opb "${lopsided}min: 1 x1;\n" --unique
