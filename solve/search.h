/* A whole search: one query, or for an optimum one for each number of queens that it tries. */
#ifndef QS_SOLVE_SEARCH_H
#define QS_SOLVE_SEARCH_H

#include "solve/driver.h"

/* Both take a complete plan, and fill in the statistics also on failure. */

/* `callback` is NULL for a count. */
gboolean qs_plan_find_solutions(const QsPlan *plan, QsPositionFunc *callback, gpointer data,
                                QsStats *stats, GError **error);

/* For a goal with an objective. The result is in the statistics' bounds. */
gboolean qs_plan_find_optimum(const QsPlan *plan, QsStats *stats, GError **error);

#endif
