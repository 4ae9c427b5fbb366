/* Checks what a run printed in queensat's own formats. */
#ifndef QS_EXPERIMENTS_RUN_ANSWER_H
#define QS_EXPERIMENTS_RUN_ANSWER_H

#include "experiments/run/execution.h"

/* Stores the answer in the result. If it is wrong, the error says why. */
gboolean qs_check_answer(QsExecution *execution, GError **error);

#endif
