/* Tests the properties of an encoding of "at most k of these inputs". */
#ifndef QS_SAT_AUDIT_H
#define QS_SAT_AUDIT_H

#include "encode/amk.h"
#include "encode/amo.h"
#include "sat/solver.h"

typedef enum {
  QS_SOUND,                /* more than k true inputs have no model */
  QS_COMPLETE,             /* k or fewer have one */
  QS_ARC_CONSISTENT,       /* from k true inputs, unit propagation makes the others false */
  QS_KEEPS_COUNTS,         /* the inputs decide the auxiliary variables */
  QS_PROPAGATION_COMPLETE, /* from any literals, unit propagation finds all that they imply */
  QS_PROPERTY_COUNT,
} QsProperty;

/* A row for each property. */
QsChoices qs_properties;

/* Set the members before the last, and leave that one zero. */
typedef struct {
  QsProperty last; /* the properties up to this one are tested */
  guint64 seed;
  const QsStop *stop;
  gboolean names_every_bound;                  /* a counterexample says "at most 1" too */
  char counterexample[QS_PROPERTY_COUNT][200]; /* the first one found; empty if there is none */
} QsAudit;

/* Tests the clauses for one number of inputs. Fails only if told to stop, or out of memory. */
gboolean qs_audit_template(QsAudit *audit, const QsTemplate *template, size_t k, GError **error);

/* The same for what an at-most-k encoding gave for a request. If that has unary outputs, it tests
 * each bound that the request needs, and that nothing is forbidden without one. */
gboolean qs_audit_request(QsAudit *audit, const QsTemplate *template, QsRequest request,
                          GError **error);

/* Tests 2 to 12 inputs, and some longer lines. */
gboolean qs_audit_amo(QsAudit *audit, QsAmo amo, QsUserCost *cost, GError **error);

/* Tests one bound, where 1 <= k < n. */
gboolean qs_audit_bound(QsAudit *audit, const QsAmk *amk, size_t n, size_t k, QsUserCost *cost,
                        GError **error);

/* Tests every bound on 2 to 8 inputs, and some on more; with unary outputs, also several at once.
 */
gboolean qs_audit_amk(QsAudit *audit, const QsAmk *amk, QsUserCost *cost, GError **error);

/* A PicoSAT solver that holds a template's clauses. */
QsSolver *qs_audit_solver_new(const QsTemplate *template, const QsStop *stop, GError **error);

/* Sets `*has_model`. Fails only if told to stop, or out of memory. */
gboolean qs_audit_solve(QsSolver *solver, const int *assumptions, size_t count, gboolean *has_model,
                        GError **error);

#endif
