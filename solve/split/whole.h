/* No split: the whole problem is the one task, and its formula is the one that `encode` writes. */
#ifndef QS_SOLVE_SPLIT_WHOLE_H
#define QS_SOLVE_SPLIT_WHOLE_H

#include "solve/task.h"

extern const QsSplit qs_split_whole;

#endif
