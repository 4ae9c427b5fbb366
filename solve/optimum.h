/* The search for an optimum: a query for each number of queens that it tries. */
#ifndef QS_SOLVE_OPTIMUM_H
#define QS_SOLVE_OPTIMUM_H

#include "solve/driver.h"

/* Whether the first query that has a solution is at the optimum, so that its solutions can be the
 * answer. */
gboolean qs_optimum_is_met_first(const QsPlan *plan);

/* Leaves the result in the statistics' bounds, and the best solution that it saw in `best`, also on
 * failure. If `answer` is not NULL, each query's solutions go to a collector like it. */
gboolean qs_optimum_find(const QsPlan *plan, const QsCollector *answer, QsStats *stats,
                         QsWitness *best, GError **error);

#endif
