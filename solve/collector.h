/* The end of the pipeline: makes the methods' boards canonical, drops repeats, counts, and hands
 * the rest to the caller, in order where that is promised. */
#ifndef QS_SOLVE_COLLECTOR_H
#define QS_SOLVE_COLLECTOR_H

#include "canon/seen.h"
#include "solve/checkpoint.h"
#include "solve/scheduler.h"

typedef struct {
  guint64 boards[QS_FINDER_COUNT];        /* listed or counted, by who found them */
  guint64 classes[QS_MAX_CLASS_SIZE + 1]; /* by their number of members */
  guint64 repeats;
} QsTally;

/* Adds classes, given by their number of members. Each counts as one board if `unique`. */
void qs_tally_add(QsTally *tally, const guint64 *classes, gboolean unique, QsFinder finder);

typedef struct {
  const QsPlan *plan;
  QsBoardFunc *callback; /* NULL when counting */
  gpointer data;
  QsTally *tally;
  QsFinder finder;     /* whose boards are arriving */
  gboolean may_repeat; /* another method, or a restarted one, may find them again */
  QsSeen *seen;
  GSequence *waiting; /* boards whose turn in the order has not come */
  uint32_t *scratch;
  gboolean stopped;
  GError *failure;
} QsCollector;

gboolean qs_collector_init(QsCollector *collector, const QsPlan *plan, QsBoardFunc *callback,
                           gpointer data, QsTally *tally, GError **error);
void qs_collector_clear(QsCollector *collector);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsCollector, qs_collector_clear)

QsSink qs_collector_sink(QsCollector *collector);

/* Hands over the boards still waiting. */
void qs_collector_flush(QsCollector *collector);

#endif
