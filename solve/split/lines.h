/* The split into cubes that say which rows and columns hold a queen. A unit says so of the
 * outermost columns, and line-walk.h lists its cubes. */
#ifndef QS_SOLVE_SPLIT_LINES_H
#define QS_SOLVE_SPLIT_LINES_H

#include "solve/task.h"

extern const QsSplit qs_split_lines;

/* Why it does not serve a plan; NULL if it does. */
const char *qs_lines_refusal(const QsPlan *plan);

/* Whether the plan's checkpoint holds a part of plain solutions, not of classes. Shards wrote those
 * before release 2.0, and must finish the part that they began. */
gboolean qs_lines_resume_without_symmetry(const QsPlan *plan);

#endif
