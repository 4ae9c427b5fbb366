/* A quick dominating set, which bounds the optimum from above. */
#ifndef QS_GOAL_GREEDY_H
#define QS_GOAL_GREEDY_H

#include "goal/goal.h"

/* For a goal that covers the board with the fewest queens. */
QsBounds qs_greedy_bounds(const QsGoal *goal, const QsProblem *problem);

#endif
