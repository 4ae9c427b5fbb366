/* A formula kept in memory, whose first variables are inputs and whose others are auxiliary. It can
 * be applied to any literals, as often as needed. */
#ifndef QS_ENCODE_TEMPLATE_H
#define QS_ENCODE_TEMPLATE_H

#include "base/reader.h"
#include "encode/cnf.h"
#include "encode/system.h"

typedef struct {
  size_t inputs;
  QsCnfSize size; /* the inputs count among the variables */
  QsClauses clauses;
  QsSystem *system; /* a model's or a predicate's constraints, in place of clauses; or NULL */
} QsTemplate;

/* Adds a formula's clauses over the inputs x. */
typedef void QsTemplateFunc(QsCnf *cnf, const int *x, size_t inputs, gconstpointer data);

/* Fails if a literal is 0 or was never allocated. */
QsTemplate *qs_template_record(QsTemplateFunc *encode, gconstpointer data, size_t inputs,
                               GError **error);

/* Reads DIMACS, whose header must match its clauses. */
QsTemplate *qs_template_read(QsReader *reader, size_t inputs, GError **error);

/* Templates are counted references. */
QsTemplate *qs_template_ref(QsTemplate *template);
void qs_template_unref(QsTemplate *template);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsTemplate, qs_template_unref)

/* Adds its clauses with x, which may hold constants, for the inputs, and new auxiliary variables.
 */
void qs_template_apply(const QsTemplate *template, QsCnf *cnf, const int *x);

#endif
