/* Checks each run against all that the others found about its board: their answers, the bounds and
 * boards that they reached before a limit, and the second searches. Tasks and numbers of queens may
 * differ, and the order does not matter. */
#ifndef QS_EXPERIMENTS_RUN_EVIDENCE_H
#define QS_EXPERIMENTS_RUN_EVIDENCE_H

#include "experiments/run/result.h"

/* Marks as wrong each result that firmer evidence refutes. Returns a sentence for each
 * contradiction that is left, in which neither side is the firmer. */
GPtrArray *qs_results_cross_check(const GPtrArray *results);

#endif
