/* Reads what a child said and how it ended. */
#ifndef QS_EXPERIMENTS_RUN_STATUS_H
#define QS_EXPERIMENTS_RUN_STATUS_H

#include "experiments/run/execution.h"

/* Puts what a queensat child said under --stats into the result, and takes it out again. */
void qs_read_statistics(QsExecution *execution);
void qs_forget_statistics(QsExecution *execution);

/* Each completes a result that has its statistics and times, and returns a QS_STATUS_ string. */
const char *qs_status_of_queensat(QsExecution *execution);
const char *qs_status_of_program(QsExecution *execution);

/* For the child that writes an instance or a formula, or rehearses. NULL if it has succeeded. */
const char *qs_status_of_preparation(QsExecution *execution);

#endif
