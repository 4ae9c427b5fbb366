/* Splits domination into the cases of goal/frame-case.h, one of each class. */
#ifndef QS_SOLVE_SPLIT_FRAME_H
#define QS_SOLVE_SPLIT_FRAME_H

#include "solve/task.h"

extern const QsSplit qs_split_frame;

/* Why the plan's problem has no frames, or NULL. */
const char *qs_frame_refusal(const QsPlan *plan);

/* Whether SAT in frames is known to be quicker than the hybrid's usual routes. */
gboolean qs_frame_split_wins(const QsQuery *query);

#endif
