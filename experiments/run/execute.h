/* Carries out a run, in child processes. */
#ifndef QS_EXPERIMENTS_RUN_EXECUTE_H
#define QS_EXPERIMENTS_RUN_EXECUTE_H

#include "experiments/run/child.h"

/* Each QsRun can be executed once. */
QsRunEnd qs_run_execute(QsRun *run, QsStudy *study, const QsWatchdog *watchdog, QsPauses *pauses,
                        GError **error);

#endif
