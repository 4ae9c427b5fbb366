/* The end of the pipeline: makes solutions canonical, drops repeats, counts, and hands the rest to
 * the caller as they come, or in order where that is promised. */
#ifndef QS_SOLVE_COLLECTOR_H
#define QS_SOLVE_COLLECTOR_H

#include "canon/seen.h"
#include "solve/task.h"

typedef struct {
  guint64 boards[QS_FINDER_COUNT];        /* listed or counted, by who found them */
  guint64 classes[QS_MAX_CLASS_SIZE + 1]; /* by their number of members */
  guint64 repeats;
} QsTally;

static inline guint64 qs_tally_boards(const QsTally *tally) {
  return tally->boards[QS_BY_SAT] + tally->boards[QS_BY_DFS];
}

/* Returns FALSE to end the search. */
typedef gboolean QsPositionFunc(const QsPosition *position, gpointer data);

/* For one query. It belongs to the caller's thread. */
typedef struct {
  /* The caller sets these, and leaves the rest zero. */
  const QsQuery *query;
  QsPositionFunc *callback; /* NULL when counting */
  gpointer data;
  QsTally *tally;

  QsFinder finder;     /* whose solutions are arriving */
  gboolean may_repeat; /* another route, or a restarted one, may find them again */
  gboolean stopped;
  GError *failure;
  QsPosition shape;
  QsSeen *seen;
  GSequence *waiting; /* solutions whose turn has not come */
  uint32_t *scratch;
} QsCollector;

gboolean qs_collector_init(QsCollector *collector, GError **error);
void qs_collector_clear(QsCollector *collector);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsCollector, qs_collector_clear)

/* These three return FALSE once the collector wants no more. The second is for a solution that
 * comes from no task. */
gboolean qs_collector_take(QsCollector *collector, const QsTask *task, const uint32_t *squares);
gboolean qs_collector_take_any(QsCollector *collector, const uint32_t *squares);
gboolean qs_collector_end_task(QsCollector *collector, const QsTask *task);

/* Counts classes, given by their number of members. */
void qs_collector_count(QsCollector *collector, const guint64 *classes);

/* Hands over the solutions still waiting. */
void qs_collector_flush(QsCollector *collector);

#endif
