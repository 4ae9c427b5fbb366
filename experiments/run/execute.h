/* Carries out a run, in child processes. */
#ifndef QS_EXPERIMENTS_RUN_EXECUTE_H
#define QS_EXPERIMENTS_RUN_EXECUTE_H

#include "base/process.h"
#include "experiments/run/study.h"

typedef enum {
  QS_RUN_FINISHED,  /* the result is complete */
  QS_RUN_DISTURBED, /* suspended or killed from outside; the result has only a message */
  QS_RUN_FAILED,    /* with an error, as after Ctrl-C */
} QsRunEnd;

/* Each QsRun can be executed once. */
QsRunEnd qs_run_execute(QsRun *run, QsStudy *study, const QsWatchdog *watchdog, QsPauses *pauses,
                        GError **error);

#endif
