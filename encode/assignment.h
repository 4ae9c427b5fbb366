/* Puts a solver's models together from the lines that hold their parts. */
#ifndef QS_ENCODE_ASSIGNMENT_H
#define QS_ENCODE_ASSIGNMENT_H

#include "base/error.h"
#include "encode/write/format.h"

/* Gets a model's true variables, as uint32_t. Returns FALSE, with an error, to stop. */
typedef gboolean QsModelFunc(const GArray *true_variables, gpointer data, GError **error);

/* What the solver was given. */
typedef struct {
  const QsFormulaFormat *format;
  guint64 variables;
  const GPtrArray *names; /* as in QsSystem; NULL if variable 7 is 7 or x7 */
} QsAnswerTerms;

typedef struct {
  QsAnswerTerms terms;
  GHashTable *numbers; /* of the names; NULL without any */
  QsModelFunc *take;
  gpointer data;
  GArray *true_variables;
  gboolean is_open;
  guint64 first;  /* the open model's first variable, or 0 */
  guint64 closed; /* the models handed over */
} QsAssignment;

QsAssignment qs_assignment_new(QsAnswerTerms terms, QsModelFunc *take, gpointer data);
void qs_assignment_clear(QsAssignment *self);

/* Hands over the model, if one is open. */
gboolean qs_assignment_close(QsAssignment *self, GError **error);

/* Literals, of which a 0 ends the model; or, for WCNF, a whole model as a string of 0 and 1. */
gboolean qs_assignment_read_literals(QsAssignment *self, char *line, GError **error);

/* Takes a line that has a variable and then its value, and passes over any other. */
gboolean qs_assignment_read_value(QsAssignment *self, char *line, GError **error);

#endif
