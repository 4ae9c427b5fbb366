/* The split into cubes that say which rows and columns hold a queen. A unit says so of the
 * outermost columns, and line-walk.h lists its cubes. */
#ifndef QS_SOLVE_SPLIT_LINES_H
#define QS_SOLVE_SPLIT_LINES_H

#include "solve/task.h"

extern const QsSplit qs_split_lines;

/* Why it does not serve a plan; NULL if it does. */
const char *qs_lines_refusal(const QsPlan *plan);

#endif
