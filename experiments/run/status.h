/* Reads what a child said and how it ended. Each function fills in the result, and returns one of
 * the QS_STATUS_ strings. */
#ifndef QS_EXPERIMENTS_RUN_STATUS_H
#define QS_EXPERIMENTS_RUN_STATUS_H

#include "experiments/run/execution.h"

const char *qs_status_of_queensat(QsExecution *execution);
const char *qs_status_of_program(QsExecution *execution);

/* For the child that writes an instance or a formula. NULL if it has succeeded. */
const char *qs_status_of_preparation(QsExecution *execution);

#endif
