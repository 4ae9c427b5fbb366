/* Checks the position that a run printed for a goal other than placing. */
#ifndef QS_EXPERIMENTS_RUN_POSITION_H
#define QS_EXPERIMENTS_RUN_POSITION_H

#include "base/reader.h"
#include "goal/goal.h"

/* `first_row` is the line of the grid that was read last. Gives the queens of each colour. */
gboolean qs_check_drawn_position(const QsGoal *goal, const QsProblem *problem,
                                 const char *first_row, QsReader *rest, uint32_t *queens,
                                 GError **error);

#endif
