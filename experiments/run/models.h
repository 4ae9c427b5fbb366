/* Checks the models that another program printed, and reads what it says of their cost. */
#ifndef QS_EXPERIMENTS_RUN_MODELS_H
#define QS_EXPERIMENTS_RUN_MODELS_H

#include "experiments/run/execution.h"
#include "library/decoder.h"

typedef struct {
  gboolean were_read;
  QsFinding finding;
  QsLegend costs; /* only what qs_legend_value needs; it owns nothing */
} QsModels;

/* Models can be read only if the program was given a formula, or a file of constraints. For any
 * other, nothing is found. Fails if a model is wrong, unless the output `is_cut_off`. */
gboolean qs_read_models(const QsExecution *execution, gboolean is_cut_off, QsModels *models,
                        GError **error);

#endif
