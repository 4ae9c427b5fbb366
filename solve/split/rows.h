/* The two splits into cubes of placed queens, for a goal with one queen in each row and column. */
#ifndef QS_SOLVE_SPLIT_ROWS_H
#define QS_SOLVE_SPLIT_ROWS_H

#include "solve/task.h"

extern const QsSplit qs_split_rows, qs_split_lookahead;

#endif
