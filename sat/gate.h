/* No encoding of a user's is used for a number of inputs before it has passed the audit for it. */
#ifndef QS_SAT_GATE_H
#define QS_SAT_GATE_H

#include "encode/size.h"
#include "sat/audit.h"

/* Tests what an encoding or a model printed for a request. Fails with QS_ERROR_WRONG if it is
 * faulty. */
typedef gboolean QsExamineFunc(const QsUserEncoding *user, QsRequest request,
                               const QsTemplate *template, const QsStop *stop, GError **error);

/* For an encoding: soundness and completeness. */
QsExamineFunc qs_gate_examine_encoding;

typedef struct {
  QsExamineFunc *examine;
  uint32_t least_n; /* on a fault, the requests from this one up are examined for a smaller one */
  QsMemoryBudget budget;
  QsUserCost *cost;
} QsGate;

/* Fetches and examines a request, unless it has passed before. Returns the size of its clauses. */
const QsCnfSize *qs_gate_admit(const QsGate *gate, QsUserEncoding *user, QsRequest request,
                               GError **error);

/* The same for an at-most-k encoding. */
gboolean qs_gate_admit_bound(QsUserEncoding *user, QsRequest request, QsMemoryBudget budget,
                             QsUserCost *cost, GError **error);

#endif
