#include "proof/claim/waste.h"

#include "proof/claim/counter.h"

enum {
  MOST_SIDE_SQUARES = 2 * QS_MAX_FRAMED_SIZE
};

/* The squares of the family's two sides. Returns their number. */
static size_t list_sides(QsProofFrame frame, guint family, QsSquare *squares) {
  size_t count = 0;
  for (uint32_t line = qs_frames_edge(frame, family, FALSE);
       line <= qs_frames_edge(frame, family, TRUE); line++)
    for (int is_last = 0; is_last < 2; is_last++) {
      const uint32_t side = qs_frames_edge(frame, 1 - family, is_last);
      squares[count++] = family == QS_PROOF_ROWS ? (QsSquare){line, side} : (QsSquare){side, line};
    }
  return count;
}

/* For each diagonal: the one hit that it should make on the family's sides, less those that it
 * makes. That is -1 for a main diagonal of a square box. */
static void find_misses(const QsCase *self, guint family, QsLineLiterals misses) {
  QsSquare squares[MOST_SIDE_SQUARES];
  const size_t count = list_sides(qs_case_frame(self), family, squares);
  for (guint slant = QS_PROOF_FALLING; slant <= QS_PROOF_RISING; slant++) {
    for (uint32_t line = 0; line < QS_PROOF_LINES; line++)
      misses[slant][line] = 1;
    for (size_t i = 0; i < count; i++)
      misses[slant][qs_proof_line(self->statement->problem, slant, squares[i])]--;
  }
}

/* The diagonals of a shade are this one and every second after it. */
static uint32_t first_diagonal(QsProofFrame frame, guint slant, guint shade) {
  return (slant == QS_PROOF_FALLING ? shade + frame.size - 1 : shade) % 2;
}

/* Where nothing may be wasted, no held diagonal misses the sides. */
static void settle_diagonals(const QsCase *self, guint family, QsLineLiterals lines) {
  const QsProofFrame frame = qs_case_frame(self);
  QsLineLiterals misses;
  find_misses(self, family, misses);
  for (guint shade = 0; shade < QS_SHADES; shade++)
    for (guint slant = QS_PROOF_FALLING; slant <= QS_PROOF_RISING; slant++)
      for (uint32_t line = first_diagonal(frame, slant, shade); line < QS_PROOF_LINES; line += 2)
        if (misses[slant][line] > qs_frames_waste(frame, family, shade))
          lines[slant][line] = QS_NEVER;
}

void qs_frames_settle(const QsCase *self, QsLineLiterals lines) {
  const QsProofFrame frame = qs_case_frame(self);
  for (guint family = QS_PROOF_ROWS; family <= QS_PROOF_COLUMNS; family++) {
    const uint32_t first = qs_frames_edge(frame, family, FALSE);
    const uint32_t last = qs_frames_edge(frame, family, TRUE);
    for (uint32_t line = 0; line < frame.size; line++)
      lines[family][line] = line < first || line > last ? QS_ALWAYS : 0;
    lines[family][first] = lines[family][last] = QS_NEVER;
    if (qs_frames_count(frame, family))
      settle_diagonals(self, family, lines);
  }
}

/* The side itself is empty, so three lines can reach the square. Each held one but the first is a
 * unit of waste. */
static void add_square(QsCaseFormula *formula, QsLineLiterals holds, guint family, QsSquare square,
                       int allowed, GArray *units) {
  const QsProblem *problem = formula->of_case->statement->problem;
  const int straight = holds[family][qs_proof_line(problem, family, square)];
  const int falling = holds[QS_PROOF_FALLING][qs_proof_line(problem, QS_PROOF_FALLING, square)];
  const int rising = holds[QS_PROOF_RISING][qs_proof_line(problem, QS_PROOF_RISING, square)];
  const int possible = (straight != QS_NEVER) + (falling != QS_NEVER) + (rising != QS_NEVER);
  const int second = possible >= 2 && allowed >= 1 ? qs_case_formula_fresh(formula) : QS_NEVER;
  const int third = possible == 3 && allowed >= 2 ? qs_case_formula_fresh(formula) : QS_NEVER;
  QS_CASE_CLAUSE(formula, -falling, -rising, second);
  QS_CASE_CLAUSE(formula, -falling, -straight, second);
  QS_CASE_CLAUSE(formula, -rising, -straight, second);
  QS_CASE_CLAUSE(formula, -falling, -rising, -straight, third);
  g_array_append_vals(units, (const int[]){second, third}, 2);
}

static void bound_waste(QsCaseFormula *formula, QsLineLiterals holds, guint family, guint shade) {
  const QsProofFrame frame = qs_case_frame(formula->of_case);
  const int allowed = qs_frames_waste(frame, family, shade);
  g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(int));
  QsLineLiterals misses;
  find_misses(formula->of_case, family, misses);
  for (guint slant = QS_PROOF_FALLING; slant <= QS_PROOF_RISING; slant++)
    for (uint32_t line = first_diagonal(frame, slant, shade); line < QS_PROOF_LINES; line += 2)
      if (misses[slant][line] != 0)
        g_array_append_vals(units, &(int){misses[slant][line] * holds[slant][line]}, 1);
  QsSquare squares[MOST_SIDE_SQUARES];
  const size_t count = list_sides(frame, family, squares);
  for (size_t i = 0; i < count; i++)
    if ((squares[i].row + squares[i].column) % 2 == shade)
      add_square(formula, holds, family, squares[i], allowed, units);
  qs_case_formula_count(formula, &g_array_index(units, int, 0), units->len, 0, (uint32_t)allowed);
}

/* No more of a shade's diagonals are held, or held twice, than it has queens. */
static void count_diagonals(QsCaseFormula *formula, const int *holds, const int *seconds,
                            guint slant, guint shade) {
  const QsProofFrame frame = qs_case_frame(formula->of_case);
  int queens[QS_PROOF_LINES];
  size_t count = 0;
  for (uint32_t line = first_diagonal(frame, slant, shade); line < QS_PROOF_LINES; line += 2) {
    queens[count++] = holds[line];
    queens[count++] = seconds[line];
  }
  qs_case_formula_count(formula, queens, count, 0, qs_frames_queens(frame, shade));
}

static void count_straight_lines(QsCaseFormula *formula, const int *holds, guint family) {
  const QsProofFrame frame = qs_case_frame(formula->of_case);
  if (!qs_frames_count_by_parity(frame, family)) {
    const uint32_t most = frame.queens - qs_frames_deficit(frame, family);
    qs_case_formula_count(formula, holds, frame.size, qs_frames_count(frame, family) ? most : 0,
                          most);
    return;
  }
  for (guint parity = 0; parity < 2; parity++) {
    int lines[QS_MAX_FRAMED_SIZE / 2];
    uint32_t count = 0;
    for (uint32_t line = parity; line < frame.size; line += 2)
      lines[count++] = holds[line];
    const uint32_t held = count - (uint32_t)qs_frames_empty_lines(frame, family, parity);
    qs_case_formula_count(formula, lines, count, held, held);
  }
}

void qs_frames_constrain(QsCaseFormula *formula, QsLineLiterals holds, QsLineLiterals seconds) {
  const QsProofFrame frame = qs_case_frame(formula->of_case);
  for (guint family = QS_PROOF_ROWS; family <= QS_PROOF_COLUMNS; family++)
    count_straight_lines(formula, holds[family], family);
  for (guint shade = 0; shade < QS_SHADES; shade++) {
    for (guint slant = QS_PROOF_FALLING; slant <= QS_PROOF_RISING; slant++)
      count_diagonals(formula, holds[slant], seconds[slant], slant, shade);
    for (guint family = QS_PROOF_ROWS; family <= QS_PROOF_COLUMNS; family++)
      if (qs_frames_count(frame, family))
        bound_waste(formula, holds, family, shade);
  }
}
