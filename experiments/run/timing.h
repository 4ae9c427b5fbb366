/* The timed part of a run. What is not the work of its encoding and solver stays off the clock. */
#ifndef QS_EXPERIMENTS_RUN_TIMING_H
#define QS_EXPERIMENTS_RUN_TIMING_H

#include "experiments/run/child.h"

/* Gives the result its status and its figures. */
QsRunEnd qs_run_timed(QsExecution *execution, GError **error);

#endif
