/* A goal's formula for a whole problem or for one cube of it: the squares, the goal's constraints,
 * and symmetry breaking. */
#ifndef QS_GOAL_FORMULA_H
#define QS_GOAL_FORMULA_H

#include "canon/line-cube.h"
#include "encode/size.h"
#include "goal/goal.h"

typedef struct {
  /* The caller sets these. */
  const QsGoal *goal;
  const QsProblem *problem;
  QsEncoding encoding;
  const QsCube *cube;      /* a goal that is given by rows needs one, if only the whole problem's */
  const QsLineCube *lines; /* any other goal may have one */
  const QsFrameCase *frame; /* or, if it covers the board, one of these */
  QsGroup group;            /* the symmetries of that part, which the encoding may break */
  QsTarget target;
  QsObjective *objective; /* if set, K is left to an optimiser, and this gets its sum */
  const QsStop *stop;     /* may cut a shuffle short; may be NULL */

  QsBoardPart part;
  int first_selector; /* see QsClauseSink */
} QsFormula;

/* Do not move the formula after this. */
void qs_formula_init(QsFormula *formula);
void qs_formula_clear(QsFormula *formula);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsFormula, qs_formula_clear)

/* The rest need a user's scripts to have been admitted for the formula. */

/* No at-most-one has more inputs. */
uint32_t qs_formula_longest_line(const QsFormula *formula);

void qs_formula_state(const QsFormula *formula, QsSink *sink);

/* Adds its clauses, shuffled if the encoding says so. Returns what has become of each variable, the
 * first at index 0; without a shuffle, NULL. */
int *qs_formula_encode(QsFormula *formula, QsCnf *cnf);

#endif
