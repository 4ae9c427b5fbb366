/* One child process of a run. */
#ifndef QS_EXPERIMENTS_RUN_CHILD_H
#define QS_EXPERIMENTS_RUN_CHILD_H

#include "experiments/run/execution.h"

typedef enum {
  QS_RUN_FINISHED,  /* the result is complete */
  QS_RUN_DISTURBED, /* suspended or killed from outside; the result has only a message */
  QS_RUN_FAILED,    /* with an error, as after Ctrl-C */
} QsRunEnd;

/* Gives the execution empty streams for its next child. */
gboolean qs_renew_capture(QsExecution *execution, const char *input, GError **error);

/* Fills in what all the children of a run have in common. */
QsRunEnd qs_run_child(QsExecution *execution, QsProcessSpec child, GError **error);

/* Fails if the child met a full disk. That says nothing about the run, and so must not become its
 * result. */
gboolean qs_check_disk(const QsExecution *execution, GError **error);

#endif
