/* Gives a local search its turns beside the complete one. While an optimum is sought, it works on
 * the next better number of queens; otherwise on the number that is asked for. */
#ifndef QS_SOLVE_IMPROVER_H
#define QS_SOLVE_IMPROVER_H

#include "solve/collector.h"

/* The best solution so far. */
typedef struct {
  uint32_t *squares; /* NULL until there is one */
  guint64 queens;    /* for a problem from a file, its cost */
  QsFinder finder;
} QsWitness;

void qs_witness_keep(QsWitness *witness, const QsPosition *position, QsFinder finder);

typedef struct QsImprover QsImprover;

/* NULL if no local search serves the plan. It keeps `bounds` and `best` up to date; both are NULL
 * if no optimum is sought. */
QsImprover *qs_improver_new(const QsPlan *plan, QsBounds *bounds, QsWitness *best);
void qs_improver_free(QsImprover *improver);

/* Takes its share of the time, after the complete search has done so much more work. It hands what
 * answers the collector's query to that, which may be NULL. Returns FALSE once that wants no more.
 */
gboolean qs_improver_take_turn(QsImprover *self, guint64 work, QsCollector *collector);

guint64 qs_improver_work(const QsImprover *improver);

#endif
