#include "proof/claim/waste.h"

#include "proof/claim/counter.h"

/* The squares of these sides, each once. Returns their number. */
static size_t list_squares(QsProofBox box, guint sides, QsSquare *squares) {
  size_t count = 0;
  for (QsSquare at = box.first; at.row <= box.last.row; at.row++)
    for (at.column = box.first.column; at.column <= box.last.column; at.column++)
      if ((sides & QS_UPRIGHT_SIDES &&
           (at.column == box.first.column || at.column == box.last.column)) ||
          (sides & QS_LEVEL_SIDES && (at.row == box.first.row || at.row == box.last.row)))
        squares[count++] = at;
  return count;
}

/* For each diagonal: the hits that it could make at best, less those that it makes. That is -1 for
 * a main diagonal of a square box, where only two sides count. */
static void find_misses(const QsCase *self, guint sides, QsLineLiterals misses) {
  QsSquare squares[4 * QS_MAX_SYMMETRIC_SIZE];
  const size_t count = list_squares(qs_frames_box(qs_case_frame(self)), sides, squares);
  for (guint family = QS_PROOF_FALLING; family <= QS_PROOF_RISING; family++) {
    for (uint32_t line = 0; line < QS_PROOF_LINES; line++)
      misses[family][line] = sides == QS_ALL_SIDES ? 2 : 1;
    for (size_t i = 0; i < count; i++)
      misses[family][qs_proof_line(self->statement->problem, family, squares[i])]--;
  }
}

static int settle_straight(uint32_t line, uint32_t first, uint32_t last) {
  return line < first || line > last ? QS_ALWAYS : line == first || line == last ? QS_NEVER : 0;
}

void qs_frames_settle(const QsCase *self, QsLineLiterals lines) {
  const QsProofBox box = qs_frames_box(qs_case_frame(self));
  for (uint32_t line = 0; line < self->statement->problem->size; line++) {
    lines[QS_PROOF_ROWS][line] = settle_straight(line, box.first.row, box.last.row);
    lines[QS_PROOF_COLUMNS][line] = settle_straight(line, box.first.column, box.last.column);
  }
  for (guint sides = QS_UPRIGHT_SIDES; sides <= QS_ALL_SIDES; sides++) {
    QsLineLiterals misses;
    find_misses(self, sides, misses);
    for (guint family = QS_PROOF_FALLING; family <= QS_PROOF_RISING; family++)
      for (uint32_t line = 0; qs_frames_identity_holds(box, sides) && line < QS_PROOF_LINES; line++)
        if (misses[family][line] > qs_frames_waste(qs_case_frame(self), sides))
          lines[family][line] = QS_NEVER;
  }
}

/* One of the square's row and column is an edge of the box, and so is empty. Of its other three
 * lines, each held one but the first is a unit of waste. */
static void add_square(QsCaseFormula *formula, QsLineLiterals holds, QsSquare square, int allowed,
                       GArray *units) {
  const QsProblem *problem = formula->of_case->statement->problem;
  const int row = holds[QS_PROOF_ROWS][square.row];
  const int straight = row != QS_NEVER ? row : holds[QS_PROOF_COLUMNS][square.column];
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

static void bound_sides(QsCaseFormula *formula, QsLineLiterals holds, guint sides) {
  const QsCase *self = formula->of_case;
  const int allowed = qs_frames_waste(qs_case_frame(self), sides);
  g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(int));
  QsLineLiterals misses;
  find_misses(self, sides, misses);
  for (guint family = QS_PROOF_FALLING; family <= QS_PROOF_RISING; family++)
    for (uint32_t line = 0; line < QS_PROOF_LINES; line++) {
      const int unit = misses[family][line] < 0 ? -holds[family][line] : holds[family][line];
      for (int i = 0; i < ABS(misses[family][line]); i++)
        g_array_append_val(units, unit);
    }
  QsSquare squares[4 * QS_MAX_SYMMETRIC_SIZE];
  const size_t count = list_squares(qs_frames_box(qs_case_frame(self)), sides, squares);
  for (size_t i = 0; i < count; i++)
    add_square(formula, holds, squares[i], allowed, units);
  qs_case_formula_count(formula, &g_array_index(units, int, 0), units->len, 0, (uint32_t)allowed);
}

void qs_frames_bound_waste(QsCaseFormula *formula, QsLineLiterals holds) {
  for (guint sides = QS_UPRIGHT_SIDES; sides <= QS_ALL_SIDES; sides++)
    if (qs_frames_identity_holds(qs_frames_box(qs_case_frame(formula->of_case)), sides))
      bound_sides(formula, holds, sides);
}
