/* Reads the answer that another program printed. */
#ifndef QS_EXPERIMENTS_RUN_CLAIM_H
#define QS_EXPERIMENTS_RUN_CLAIM_H

#include "experiments/run/models.h"

/* A count, an optimum, or SAT or UNSAT, as the task wants. It is taken from the last line that has
 * one, on standard output or else on standard error, or from what was found with the models. */
char *qs_program_claim(const QsExecution *execution, const QsModels *models, GError **error);

/* The value of the best solution that it tells of, optimal or not. Returns FALSE if there is none.
 */
gboolean qs_program_best_value(const QsExecution *execution, const QsModels *models, gint64 *value);

/* Whether a program that failed says that it ran out of memory. */
gboolean qs_program_was_starved(const QsCapture *capture);

#endif
