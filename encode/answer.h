/* Reads what a solver printed. Exit statuses differ, and are no guide.
 *
 * From a SAT solver: the competition's "s" and "v" lines in either order, MiniSat's or iglucose's
 * result file, or a model as a Python list. From an optimiser also literals by name, a string of 0
 * and 1, lines with a variable's name and its value, and the phrases of phrases.h. */
#ifndef QS_ENCODE_ANSWER_H
#define QS_ENCODE_ANSWER_H

#include "base/reader.h"
#include "encode/assignment.h"

typedef enum {
  QS_CLAIM_NONE,
  QS_CLAIM_SAT,
  QS_CLAIM_ALL, /* satisfiable, and the solver's count of all models equals those given */
  QS_CLAIM_UNSAT,
  QS_CLAIM_UNKNOWN,
  QS_CLAIM_OPTIMUM /* only in a format that can have an objective */
} QsClaim;

/* Hands over each model of a CNF formula, and leaves what the status lines said in `claim`. */
gboolean qs_answer_read(QsReader *reader, guint64 variables, QsModelFunc *take, gpointer data,
                        QsClaim *claim, GError **error);

/* What a solver said, apart from its models. */
typedef struct {
  QsClaim claim;
  gboolean has_cost;
  gint64 cost; /* the last, as in "o 5"; qs_legend_value says what it means */
} QsAnswerSummary;

/* The same for any format. */
gboolean qs_answer_read_as(QsReader *reader, QsAnswerTerms terms, QsModelFunc *take, gpointer data,
                           QsAnswerSummary *summary, GError **error);

#endif
