/* A formula kept in memory, whose first variables are inputs and whose others are auxiliary. It can
 * be applied to any literals, as often as needed. */
#ifndef QS_ENCODE_TEMPLATE_H
#define QS_ENCODE_TEMPLATE_H

#include "base/reader.h"
#include "encode/cnf.h"
#include "encode/system.h"

#define QS_OUTPUTS_WORD "unary-outputs"

typedef struct {
  size_t inputs;
  QsCnfSize size; /* the inputs count among the variables */
  QsClauses clauses;
  GArray *outputs;  /* a counter's unary outputs, which end with that of its bound; or none */
  QsSystem *system; /* a model's or a predicate's constraints, in place of clauses; or NULL */
} QsTemplate;

/* Adds a formula's clauses over the inputs x. */
typedef void QsTemplateFunc(QsCnf *cnf, const int *x, size_t inputs, gconstpointer data);

/* Fails if a literal is 0 or was never allocated. */
QsTemplate *qs_template_record(QsTemplateFunc *encode, gconstpointer data, size_t inputs,
                               GError **error);

QsTemplate *qs_template_record_counter(QsCounterFunc *count, size_t inputs, size_t least,
                                       size_t most, GError **error);

/* Reads DIMACS, whose header must match its clauses. Comments "c unary-outputs" list outputs. */
QsTemplate *qs_template_read(QsReader *reader, size_t inputs, GError **error);

/* Templates are counted references. */
QsTemplate *qs_template_ref(QsTemplate *template);
void qs_template_unref(QsTemplate *template);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsTemplate, qs_template_unref)

/* Adds its clauses with x, which may hold constants, for the inputs, and new auxiliary variables.
 */
void qs_template_apply(const QsTemplate *template, QsCnf *cnf, const int *x);

/* The same for a counter, as a QsCounterFunc does it. It must have outputs enough. */
void qs_template_count(const QsTemplate *template, QsCnf *cnf, const int *x, size_t least,
                       size_t most, int *more_than);

/* A copy of a counter for the bound `most`, with the clause that makes it an "at most k". */
QsTemplate *qs_template_bounded(const QsTemplate *counter, size_t k, size_t most);

#endif
