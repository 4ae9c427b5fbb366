/* A study under way: what its runs share, and which run has which index. */
#ifndef QS_EXPERIMENTS_RUN_STUDY_H
#define QS_EXPERIMENTS_RUN_STUDY_H

#include "base/stop.h"
#include "base/threads.h"
#include "experiments/run/file-cache.h"
#include "experiments/run/run.h"
#include "experiments/run/scripts.h"
#include "experiments/run/tools.h"

#define QS_GRACE_SECONDS 0.25 /* for a run that has hit its own limit to print its statistics */
#define QS_DFS_SECONDS 0.5    /* for checking an answer */

/* The least that writing an instance or a formula is allowed. */
#define QS_PREPARATION_SECONDS 60.0

/* What all the runs of a study share. */
typedef struct {
  const QsSpec *spec;
  const char *program; /* the queensat to run */
  char *build, *machine;
  QsTools *tools;
  QsScripts *scripts;
  QsFileCache *files;
  guint32 *rows; /* for each run's index, the row of the study that it belongs to */
  const QsStop *stop;
  GHashTable *dfs_answers;
  pthread_mutex_t dfs_lock;
} QsStudy;

/* `folder` is for the results, and may be NULL if nothing will run. */
gboolean qs_study_init(QsStudy *study, const QsSpec *spec, const char *program, const char *folder,
                       GError **error);
void qs_study_clear(QsStudy *study);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsStudy, qs_study_clear)

/* `index` is below qs_spec_runs. */
void qs_run_init(QsRun *run, const QsStudy *study, guint64 index);

#endif
