/* Reads what a SAT solver printed: the competition's "s" and "v" lines in either order, MiniSat's
 * or iglucose's result file, or a model as a Python list. Exit statuses differ, and are no guide.
 */
#ifndef QS_ENCODE_ANSWER_H
#define QS_ENCODE_ANSWER_H

#include "base/reader.h"

#include <stdint.h>

typedef enum {
  QS_CLAIM_NONE,
  QS_CLAIM_SAT,
  QS_CLAIM_ALL, /* satisfiable, and the solver's count of all models equals those given */
  QS_CLAIM_UNSAT,
  QS_CLAIM_UNKNOWN
} QsClaim;

/* Gets a model's true variables, as uint32_t. Returns FALSE, with an error, to stop. */
typedef gboolean QsModelFunc(const GArray *true_variables, gpointer data, GError **error);

/* Hands over each model, and leaves what the status lines said in `claim`. */
gboolean qs_answer_read(QsReader *reader, guint64 variables, QsModelFunc *take, gpointer data,
                        QsClaim *claim, GError **error);

#endif
