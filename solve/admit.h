/* What a formula must pass before it is built: a user's scripts are run and audited, and the
 * clauses must fit in memory. */
#ifndef QS_SOLVE_ADMIT_H
#define QS_SOLVE_ADMIT_H

#include "goal/formula.h"

/* Before a search: an order, a model and a predicate on small boards, and the short lines that
 * nearly any cube has. A fault then shows whatever the cubes turn out to be. */
gboolean qs_admit_first(const QsGoal *goal, const QsEncoding *encoding, const QsProblem *problem,
                        QsMemoryBudget budget, QsUserCost *cost, GError **error);

/* After that, for each formula. `size` gets its exact size, and may be NULL. */
gboolean qs_admit_formula(const QsFormula *formula, QsMemoryBudget budget, QsUserCost *cost,
                          QsCnfSize *size, GError **error);

/* The part of that which concerns a model and a predicate, for a formula that is not encoded. */
gboolean qs_admit_constraints(const QsFormula *formula, QsMemoryBudget budget, QsUserCost *cost,
                              GError **error);

#endif
