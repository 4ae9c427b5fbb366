/* Counts the classes of a classic board, empty or not, without listing them, on all threads. */
#ifndef QS_SOLVE_DIRECT_COUNT_COUNTER_H
#define QS_SOLVE_DIRECT_COUNT_COUNTER_H

#include "solve/collector.h"
#include "solve/direct/count/frames.h"

/* Whether the plan asks for a count that the counter can do. */
gboolean qs_counter_applies(const QsPlan *plan);

/* Replaces the tally, also with a partial one on failure. */
gboolean qs_counter_run(const QsPlan *plan, QsTally *tally, GError **error);

#endif
