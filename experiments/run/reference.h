/* A short second search for the same answer, made once for all the runs on a problem. */
#ifndef QS_EXPERIMENTS_RUN_REFERENCE_H
#define QS_EXPERIMENTS_RUN_REFERENCE_H

#include "experiments/run/execution.h"

/* Loads the run's problem, and sets the options of the search. */
gboolean qs_reference_prepare(QsExecution *execution, GError **error);

/* Records the search's answer in the result, for others to be compared with. */
void qs_record_reference(QsExecution *execution);

/* The same, and whether the result's answer is the search's or, if that took too long, within its
 * bounds. */
gboolean qs_agrees_with_reference(QsExecution *execution, GError **error);

#endif
