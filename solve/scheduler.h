/* A scheduler runs one route over one query. Threads work on tasks ahead, but solutions are
 * collected in the tasks' order and on the caller's thread, so their number changes nothing. */
#ifndef QS_SOLVE_SCHEDULER_H
#define QS_SOLVE_SCHEDULER_H

#include "solve/collector.h"

typedef enum {
  QS_STEP_RUNNING,
  QS_STEP_DONE, /* all solutions were handed over, or the collector wanted no more */
  QS_STEP_FAILED,
} QsStepStatus;

/* What a route has done. */
typedef struct {
  QsEffort effort;
  guint64 boards;
  guint64 overdue;  /* work that its boards have not paid for; see restart.h */
  double progress;  /* a rough share of the tasks */
  uint32_t depth;   /* the number of queens chosen for the latest cube */
  gboolean is_deep; /* see QsSplitStep */
  guint restarts;   /* each changes the seed of the next scheduler made with this record */
  gboolean unsplit; /* makes that scheduler take the whole problem as one task */
} QsRouteRecord;

typedef struct QsScheduler QsScheduler;

/* `record` is brought up to date at each step. If the query has a checkpoint, the scheduler starts
 * from there and keeps it. */
QsScheduler *qs_scheduler_new(QsRoute route, QsCollector *collector, QsRouteRecord *record,
                              GError **error);
void qs_scheduler_free(QsScheduler *scheduler);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsScheduler, qs_scheduler_free)

/* At this time it fails with QS_ERROR_TIME_LIMIT, and cannot go on. 0 is never. */
void qs_scheduler_set_deadline(QsScheduler *scheduler, gint64 deadline);

/* Hands over one batch. */
QsStepStatus qs_scheduler_step(QsScheduler *scheduler, GError **error);

#endif
