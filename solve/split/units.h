/* Numbered units of work, so that threads, shards and checkpoints need to agree only on numbers. */
#ifndef QS_SOLVE_SPLIT_UNITS_H
#define QS_SOLVE_SPLIT_UNITS_H

#include "solve/checkpoint.h"

/* The first member of a numbered split's splitter. */
typedef struct {
  guint64 count; /* in all shards */
  QsShard shard;
  guint64 offset;     /* where the round of the shard's units starts */
  guint64 next;       /* how many of them have been handed out */
  QsCheckpoint state; /* says which count this is; the split names the task */
} QsUnits;

void qs_units_init(QsUnits *units, const QsQuery *query, guint64 count);

/* Whether a unit is worth a task. */
typedef gboolean QsUnitTest(gconstpointer splitter, guint64 unit);

/* For QsSplit.next. `test` may be NULL. */
QsSplitStep qs_units_next(QsUnits *units, QsUnitTest *test, QsTask *task);

#endif
