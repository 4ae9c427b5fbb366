/* Runs one query of a search, and says what the search is doing. */
#ifndef QS_SOLVE_QUERY_H
#define QS_SOLVE_QUERY_H

#include "solve/driver.h"

/* The collector has its query, and is not yet initialised. `improver` may be NULL. */
gboolean qs_query_run(QsCollector *collector, QsImprover *improver, QsStats *stats, GError **error);

#endif
