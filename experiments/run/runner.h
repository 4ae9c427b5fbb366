/* Runs whatever a result folder still lacks of a study. */
#ifndef QS_EXPERIMENTS_RUN_RUNNER_H
#define QS_EXPERIMENTS_RUN_RUNNER_H

#include "base/threads.h"
#include "experiments/run/study.h"
#include "solve/split/splitter.h"

typedef struct {
  const char *folder;
  QsShard shard;
  guint jobs;
  gboolean may_mix;        /* results from other limits or another build count as done */
  gboolean reruns_changed; /* results from a tool that has changed since are no error */
  QsProgressFunc *progress;
  gpointer progress_data;
} QsRunnerOptions;

/* The indices, as guint32, of the shard's runs that have no result. `folder` may be NULL. Results
 * that are to be rerun do not count, and the paths of their files are added to `stale`. */
GArray *qs_runner_pending(const QsStudy *study, const QsRunnerOptions *options, GPtrArray *stale,
                          GError **error);

/* Stores each result as it finishes. `done` counts them, also on failure. A run that is suspended
 * or killed from outside starts again; if that keeps happening, the others are done and then the
 * call fails. */
gboolean qs_runner_run(QsStudy *study, const QsRunnerOptions *options, const GArray *pending,
                       guint *done, GError **error);

#endif
