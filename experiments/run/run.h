/* One run of a study: a row on a problem, with a seed. */
#ifndef QS_EXPERIMENTS_RUN_RUN_H
#define QS_EXPERIMENTS_RUN_RUN_H

#include "experiments/run/result.h"
#include "experiments/spec/spec.h"

typedef struct {
  const QsStudyProblem *problem;
  const QsSection *section;
  GStringChunk *strings;
  QsResult *result; /* at first, only what is known before the run */
} QsRun;

/* A generated instance counts as queensat writes it, whatever count-from says of the files.
 * keep-solver goes to a whole section, of which some runs may only place queens. */
gboolean qs_run_takes_option(const QsRun *run, const char *option);

void qs_run_clear(QsRun *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsRun, qs_run_clear)

#endif
