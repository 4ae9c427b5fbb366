/* Formulas with their variables and clauses in a seeded random order. A solver's time depends on
 * that order so much that one timing of one formula means little. */
#ifndef QS_ENCODE_SHUFFLE_H
#define QS_ENCODE_SHUFFLE_H

#include "base/stop.h"
#include "encode/cnf.h"

/* The new name of each of `count` variables, the first at index 0. */
int *qs_shuffle_variables(guint64 seed, size_t count);

typedef void QsFormulaFunc(QsCnf *cnf, gpointer data);

/* Adds any formula, shuffled. Returns the new name of each variable. If `stop` is due
 * afterwards, the formula may be incomplete. */
int *qs_shuffle_encode(QsCnf *cnf, guint64 seed, QsFormulaFunc *encode, gpointer data,
                       const QsStop *stop);

/* What has become of a literal or a constant. `names` may be NULL, for no shuffle. */
static inline int qs_shuffled(const int *names, int literal) {
  if (!names || ABS(literal) == QS_TRUE)
    return literal;
  return literal > 0 ? names[literal - 1] : -names[-literal - 1];
}

#endif
