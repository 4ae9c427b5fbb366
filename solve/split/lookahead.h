/* Splits what a placement leaves open by look-ahead. */
#ifndef QS_SOLVE_SPLIT_LOOKAHEAD_H
#define QS_SOLVE_SPLIT_LOOKAHEAD_H

#include "solve/task.h"

typedef struct QsLookahead QsLookahead;

/* The placement leaves at most QS_MAX_CANDIDATE_ROWS rows open, and is borrowed until the end.
 * Returns NULL when memory runs out. */
QsLookahead *qs_lookahead_new(QsPlacement *placement, const QsSplitPlan *plan, QsCubeTarget target);
void qs_lookahead_free(QsLookahead *self);

QsSplitStep qs_lookahead_next(QsLookahead *self, QsCube *cube);

#endif
