/* The formula of a goal, and the parts from which each goal builds its own. */
#ifndef QS_OPTIMISE_FORMULA_H
#define QS_OPTIMISE_FORMULA_H

#include "encode/encoding.h"
#include "encode/size.h"
#include "optimise/cube.h"
#include "optimise/goal.h"

enum {
  QS_KNIGHT_MOVES = 8
};

/* Squares are numbered row by row. With two colours, the black queens' squares follow the white
 * ones', and an index counts through both. */
struct QsGoalFormula {
  /* The caller sets these. */
  const QsGoal *goal;
  const QsProblem *problem;
  const QsEncoding *encoding;
  const QsLineCube *cube; /* NULL for the whole board, where index i is variable i + 1 */
  QsGroup group;          /* the symmetries to break */
  uint32_t least, most;   /* the numbers of queens to ask about; mostly one and the same */
  gboolean is_exact;      /* otherwise a better solution is a model too */
  QsMemoryBudget budget;
  QsUserCost *cost;

  /* qs_goal_formula_encode sets these. */
  QsCnf *cnf;
  int *literals;      /* by index: a queen stands there; QS_FALSE if none may */
  int first_selector; /* if least < most: assuming first_selector + i asks for least + i queens */
  GError *failure;    /* of a user's encoding */
};

/* A QsFormulaFunc. It may be called again, and then adds the same clauses. */
void qs_goal_formula_encode(QsCnf *cnf, gpointer formula);

/* Refuses a formula that needs more room, or whose encoding is a user's and fails its audit. */
gboolean qs_goal_formula_measure(QsGoalFormula *formula, QsCnfSize *size, GError **error);

void qs_goal_formula_clear(QsGoalFormula *formula);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsGoalFormula, qs_goal_formula_clear)

/* The rest is for the goals' own files. */

static inline int qs_queen_literal(const QsGoalFormula *formula, uint32_t colour, QsSquare square) {
  const size_t size = formula->problem->size;
  return formula->literals[(colour * size + square.row) * size + square.column];
}

/* Each family has room for 2N lines, of which some have no square. */
static inline uint32_t qs_line_count(const QsProblem *problem) {
  return QS_FAMILY_COUNT * 2 * problem->size;
}

uint32_t qs_line_through(const QsProblem *problem, QsFamily family, QsSquare square);

/* The variables of one colour's queens on a line, as a new array of int. */
GArray *qs_line_queens(const QsGoalFormula *formula, uint32_t colour, uint32_t line);

/* QS_TRUE or QS_FALSE if the cube says whether the line holds a queen, and otherwise 0. */
int qs_line_in_cube(const QsGoalFormula *formula, uint32_t line);

/* The squares that a knight's move reaches, in a variant that has those. Returns their number. */
size_t qs_knight_targets(const QsProblem *problem, QsSquare from, QsSquare *targets);

/* At most `per_queen` literals are true for each queen asked for. Some may be constants. */
void qs_bound_literals(QsGoalFormula *formula, const int *x, size_t n, uint32_t per_queen);

/* Counts one colour's queens: at most as many as are asked for, or at least. */
void qs_bound_queens(QsGoalFormula *formula, uint32_t colour, gboolean is_at_least);

/* At most one is true, by the family's at-most-one encoding. */
void qs_bound_to_one(QsGoalFormula *formula, QsFamily family, const int *x, size_t n);

#endif
