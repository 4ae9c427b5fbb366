/* Equal terms in the search for an optimum. A row that keeps one solver for all the bounds has an
 * advantage that says nothing about its clauses, so either all rows do that or none does. */
#ifndef QS_EXPERIMENTS_RUN_TREATMENT_H
#define QS_EXPERIMENTS_RUN_TREATMENT_H

#include "experiments/run/result.h"
#include "experiments/spec/spec.h"

#define QS_KEEP_SOLVER "keep-solver"

/* Gives keep-solver one value in all the sections that lack it: that of the results in `folder`,
 * which may be NULL, or else "yes" if every row can and "no" if not. It calls each at-most-k
 * script once. Fails if a row must keep its solver but cannot. */
gboolean qs_spec_settle_treatment(QsSpec *spec, const char *folder, GError **error);

/* What a method says of this, after a space; "" if no SAT solver sought an optimum. */
const char *qs_treatment_sentence(const GPtrArray *results);

#endif
