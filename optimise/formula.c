#include "optimise/formula.h"

uint32_t qs_line_through(const QsProblem *problem, QsFamily family, QsSquare square) {
  const uint32_t within = family == QS_ROWS                ? square.row
                          : family == QS_COLUMNS           ? square.column
                          : family == QS_FALLING_DIAGONALS ? qs_problem_falling(problem, square)
                                                           : qs_problem_rising(problem, square);
  return family * 2 * problem->size + within;
}

GArray *qs_line_queens(const QsGoalFormula *formula, uint32_t colour, uint32_t line) {
  const QsProblem *problem = formula->problem;
  const uint32_t size = problem->size;
  const QsFamily family = line / (2 * size);
  const uint32_t within = line % (2 * size);
  GArray *queens = g_array_sized_new(FALSE, FALSE, sizeof(int), size);
  for (uint32_t i = 0; i < size; i++) {
    /* The square where the line would be on a torus; it may not be there on this board. */
    const uint32_t column = family == QS_ROWS                ? i
                            : family == QS_COLUMNS           ? within
                            : family == QS_FALLING_DIAGONALS ? 3 * size - 1 + i - within
                                                             : size + within - i;
    const QsSquare square = {family == QS_ROWS ? within % size : i, column % size};
    const int queen = qs_queen_literal(formula, colour, square);
    if (queen != QS_FALSE && qs_line_through(problem, family, square) == line)
      g_array_append_val(queens, queen);
  }
  return queens;
}

int qs_line_in_cube(const QsGoalFormula *formula, uint32_t line) {
  const uint32_t size = formula->problem->size;
  const QsFamily family = line / (2 * size);
  if (!formula->cube || family > QS_COLUMNS)
    return 0;
  const uint64_t lines = family == QS_ROWS ? formula->cube->rows : formula->cube->columns;
  return lines >> (line % (2 * size)) & 1 ? QS_TRUE : QS_FALSE;
}

size_t qs_knight_targets(const QsProblem *problem, QsSquare from, QsSquare *targets) {
  static const int moves[QS_KNIGHT_MOVES][2] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                                                {1, -2},  {1, 2},  {2, -1},  {2, 1}};
  size_t count = 0;
  for (size_t i = 0; problem->variant->knights && i < QS_KNIGHT_MOVES; i++) {
    /* A move past the top or left edge wraps to a huge number, and so is off the board too. */
    const QsSquare to = {from.row + (uint32_t)moves[i][0], from.column + (uint32_t)moves[i][1]};
    if (to.row < problem->size && to.column < problem->size)
      targets[count++] = to;
  }
  return count;
}

/* A white queen needs her row and column in the cube, and a black one needs both outside it. */
static gboolean cube_allows(const QsLineCube *cube, uint32_t colour, QsSquare square) {
  const uint32_t lines = (cube->rows >> square.row & 1) + (cube->columns >> square.column & 1);
  return lines == (colour == 0 ? 2 : 0);
}

static void add_squares(QsGoalFormula *formula) {
  const QsProblem *problem = formula->problem;
  const uint32_t size = problem->size;
  const uint32_t area = size * size;
  g_free(formula->literals);
  formula->literals = g_new0(int, (size_t)formula->goal->colours *area);
  for (uint32_t i = 0; i < formula->goal->colours * area; i++) {
    const QsSquare square = {i % area / size, i % size};
    const gboolean is_open = !qs_problem_blocks(problem, square) &&
                             (!formula->cube || cube_allows(formula->cube, i / area, square));
    formula->literals[i] = is_open ? qs_cnf_variables(formula->cnf, 1) : QS_FALSE;
    if (!is_open && !formula->cube)
      QS_CLAUSE(formula->cnf, -qs_cnf_variables(formula->cnf, 1));
  }
  for (size_t i = 0; i < problem->placed_count; i++)
    QS_CLAUSE(formula->cnf, qs_queen_literal(formula, 0, problem->placed[i]));
}

/* The canonical position has the smallest list of squares, so read as bits it is the largest. */
static void compare_with_image(const QsGoalFormula *formula, QsSymmetry symmetry) {
  const uint32_t size = formula->problem->size;
  const uint32_t area = size * size;
  const uint32_t swap = symmetry & QS_SWAP_COLOURS ? 1 : 0;
  const guint64 depth = MIN(formula->encoding->lex_depth, (guint64)formula->goal->colours * area);
  QsLexChain chain = {.form = formula->encoding->lex_form, .equal = QS_TRUE};
  for (uint32_t i = 0; i < depth; i++) {
    const QsSquare square = {i % area / size, i % size};
    const int image =
        qs_queen_literal(formula, i / area ^ swap, qs_symmetry_move(symmetry, size, square));
    if ((swap || !qs_lex_is_repeat(symmetry, size, square)) &&
        !qs_lex_extend(formula->cnf, &chain, formula->literals[i], image))
      return;
  }
}

void qs_goal_formula_encode(QsCnf *cnf, gpointer formula) {
  QsGoalFormula *self = formula;
  self->cnf = cnf;
  add_squares(self);
  if (self->least < self->most)
    self->first_selector = qs_cnf_variables(cnf, self->most - self->least + 1);
  self->goal->encode(self);
  for (QsSymmetry symmetry = 1; symmetry < QS_POSITION_SYMMETRIES; symmetry++)
    if (qs_group_has(self->group, symmetry))
      compare_with_image(self, symmetry);
  self->cnf = NULL;
}

gboolean qs_goal_formula_measure(QsGoalFormula *formula, QsCnfSize *size, GError **error) {
  QsCnf measured = {0};
  qs_goal_formula_encode(&measured, formula);
  *size = measured.size;
  if (formula->failure) {
    g_propagate_error(error, g_steal_pointer(&formula->failure));
    return FALSE;
  }
  return qs_size_fits(*size, formula->encoding, formula->budget, "another --amk; ", error);
}

void qs_goal_formula_clear(QsGoalFormula *formula) {
  g_clear_pointer(&formula->literals, g_free);
  g_clear_error(&formula->failure);
}
