/* Checks a user's model or symmetry predicate against the goal's own formula and checker. */
#ifndef QS_SOLVE_MODEL_CHECK_H
#define QS_SOLVE_MODEL_CHECK_H

#include "goal/goal.h"
#include "sat/gate.h"

/* A model must allow exactly the solutions, and a predicate a member of each class. Where those are
 * many or hard to find, only some are tried; on a large board, none. */
QsExamineFunc qs_model_examine;

/* For a small problem. `*optimum` is QS_AT_OPTIMUM if there is no solution. */
gboolean qs_small_optimum(const QsGoal *goal, const QsProblem *problem, const QsStop *stop,
                          guint64 *optimum, GError **error);

#endif
