/* A run while it is under way: what starting it, reading it and checking it all need. */
#ifndef QS_EXPERIMENTS_RUN_EXECUTION_H
#define QS_EXPERIMENTS_RUN_EXECUTION_H

#include "base/process.h"
#include "experiments/run/commands.h"
#include "experiments/run/study.h"
#include "library/options.h"

typedef struct {
  QsStudy *study;
  const QsRun *run;
  QsResult *result;         /* that run's */
  QsOptions *options;       /* for the problem, and for the reference search on it */
  QsProblem board;          /* unless the problem is a file of constraints, */
  const QsProblem *file;    /* which is shared with other runs */
  const QsProgram *program; /* NULL where queensat itself is timed */
  const QsWatchdog *watchdog;
  QsPauses *pauses;
  QsScratchFolder *folder; /* NULL if the run makes no files */
  QsCommands commands;
  QsCapture capture;       /* of the latest child, */
  QsProcessResult process; /* and how it ended */
  char *stopped_by;        /* the limit that the child names, if any */
  const char *lacking;     /* a call of a script whose output it could not replay */
} QsExecution;

void qs_execution_clear(QsExecution *execution);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsExecution, qs_execution_clear)

const QsProblem *qs_execution_problem(const QsExecution *execution);
const QsGoal *qs_execution_goal(const QsExecution *execution);

/* The task's yield, except that a goal's first solution is an optimal one, and so its size is an
 * answer to be compared. */
QsYield qs_execution_yield(const QsExecution *execution);

#endif
