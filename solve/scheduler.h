/* A scheduler runs one method over all the cubes of a problem. Threads work on cubes ahead, but
 * boards are handed over in cube order on the caller's thread, so their number changes nothing. */
#ifndef QS_SOLVE_SCHEDULER_H
#define QS_SOLVE_SCHEDULER_H

#include "solve/method.h"

/* Each callback returns FALSE to stop the search. */
typedef struct {
  gboolean (*board)(const uint32_t *columns, gpointer data);
  gboolean (*cube_done)(const QsCube *cube, gpointer data);
  gpointer data;
} QsSink;

typedef enum {
  QS_STEP_RUNNING,
  QS_STEP_DONE, /* all boards were handed over, or the sink wanted no more */
  QS_STEP_FAILED,
} QsStepStatus;

typedef struct {
  QsEffort effort;
  guint64 boards;
  guint64 overdue;  /* work that its boards have not paid for; see restart.h */
  double progress;  /* a rough share of the cubes */
  uint32_t depth;   /* the number of queens chosen for the latest cube */
  gboolean is_deep; /* see QsSplitStep */
  guint restarts;   /* each changes the seed of the next scheduler made with this record */
  gboolean unsplit; /* makes that scheduler take the whole problem as one cube */
} QsMethodRecord;

typedef struct QsScheduler QsScheduler;

/* `record` is brought up to date at each step. The scheduler also stops at `deadline`, if not 0. */
QsScheduler *qs_scheduler_new(const QsPlan *plan, const QsMethod *method, gint64 deadline,
                              QsMethodRecord *record, GError **error);
void qs_scheduler_free(QsScheduler *scheduler);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsScheduler, qs_scheduler_free)

void qs_scheduler_lift_deadline(QsScheduler *scheduler);

/* Hands over one batch. */
QsStepStatus qs_scheduler_step(QsScheduler *scheduler, const QsSink *sink, GError **error);

#endif
