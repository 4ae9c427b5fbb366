/* Progress on standard error: a bar on a terminal, and otherwise a line now and then. */
#ifndef QS_CLI_PROGRESS_H
#define QS_CLI_PROGRESS_H

#include "base/threads.h"

#include <pthread.h>

#define PROGRESS_INIT \
  { .lock = PTHREAD_MUTEX_INITIALIZER, .ending = PTHREAD_COND_INITIALIZER }

/* A thread of its own shows it, since a solver may not be heard from for hours. */
typedef struct {
  const QsSearch *search; /* names the stages; may be NULL */
  gboolean is_off;

  pthread_mutex_t lock; /* guards the rest */
  pthread_cond_t ending;
  GThread *thread;
  gboolean is_ending;
  char *stage;
  gint64 began, stage_began;
  gint64 next_look; /* at the stage's name, whose bounds may move */
  guint64 done, done_at_start, total;
  gboolean is_drawn;
} Progress;

QsProgressFunc cli_progress_update;

/* Wipes the bar and shows nothing until the next update. */
void cli_progress_clear(Progress *progress);

/* Such as "3 min 20 s". */
char *cli_duration(double seconds);

#endif
