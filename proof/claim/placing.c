#include "proof/claim/placing.h"

static void add_line(QsCaseFormula *formula, gboolean is_column, uint32_t index) {
  const uint32_t size = formula->of_case->statement->problem->size;
  g_autofree int *clause = g_new(int, formula->pieces->len);
  size_t count = 0;
  for (guint i = 0; i < formula->pieces->len; i++) {
    const QsSquare square =
        qs_proof_piece_square(size, g_array_index(formula->pieces, QsProofPiece, i));
    if ((is_column ? square.column : square.row) == index)
      clause[count++] = (int)i + 1;
  }
  qs_case_formula_add(formula, clause, count);
}

static int queen_on(const QsCaseFormula *formula, QsSquare square) {
  const GArray *queens = formula->of_case->queens;
  for (guint i = 0; i < queens->len; i++) {
    const QsSquare queen = g_array_index(queens, QsSquare, i);
    if (queen.row == square.row && queen.column == square.column)
      return QS_ALWAYS;
  }
  return qs_case_formula_piece(
      formula, qs_proof_piece(formula->of_case->statement->problem->size, 0, square));
}

/* A queen here would give some image a smaller first choice. Such a square needs no variable. */
static gboolean is_ruled_out(const QsCase *of_case, QsSquare square) {
  const QsStatement *statement = of_case->statement;
  for (guint i = 1; of_case->depth > 0 && i < statement->map_count; i++) {
    const QsSquare image = qs_map_square(statement->maps[i], statement->problem->size, square);
    if (image.row == of_case->rows[0] && image.column < of_case->choices[0])
      return TRUE;
  }
  return FALSE;
}

/* An image that makes the case's first choices has no queen further left in the next row. */
static void forbid_smaller_image(QsCaseFormula *formula, QsMap map) {
  const QsCase *of_case = formula->of_case;
  const uint32_t size = of_case->statement->problem->size;
  int clause[QS_MAX_CERTIFIED_ROWS];
  for (uint32_t level = 0; level < of_case->depth; level++)
    for (uint32_t column = 0; column <= of_case->choices[level]; column++) {
      const QsSquare square = {of_case->rows[level], column};
      clause[level] = -queen_on(formula, qs_map_square(map, size, square));
      if (column < of_case->choices[level])
        qs_case_formula_add(formula, clause, level + 1);
    }
}

gboolean qs_case_formula_for_placing(QsCaseFormula *formula, GError **error) {
  const QsCase *of_case = formula->of_case;
  const uint32_t size = of_case->statement->problem->size;
  g_autofree guint8 *row_taken = g_malloc0(size);
  g_autofree guint8 *column_taken = g_malloc0(size);
  for (guint i = 0; i < of_case->queens->len; i++) {
    const QsSquare queen = g_array_index(of_case->queens, QsSquare, i);
    row_taken[queen.row] = column_taken[queen.column] = TRUE;
  }
  for (QsSquare square = {0, 0}; square.row < size; square.row++)
    for (square.column = 0; !row_taken[square.row] && square.column < size; square.column++) {
      if (!column_taken[square.column] && qs_case_leaves_open(of_case, square) &&
          !is_ruled_out(of_case, square))
        g_array_append_vals(formula->pieces, &(QsProofPiece){qs_proof_piece(size, 0, square)}, 1);
      if (formula->pieces->len > QS_MAX_CERTIFIED_SQUARES)
        return qs_fail(error, QS_ERROR_TOO_LARGE, "cube %u has over %d open squares",
                       of_case->number, QS_MAX_CERTIFIED_SQUARES);
    }
  formula->variables = formula->pieces->len;

  for (uint32_t row = 0; row < size; row++)
    if (!row_taken[row])
      add_line(formula, FALSE, row);
  for (uint32_t column = 0; column < size; column++)
    if (!column_taken[column])
      add_line(formula, TRUE, column);
  qs_case_formula_forbid_attacks(formula);
  for (guint i = 1; i < of_case->statement->map_count; i++)
    forbid_smaller_image(formula, of_case->statement->maps[i]);
  return TRUE;
}
