/* The table of goals. */
#ifndef QS_GOAL_GOALS_H
#define QS_GOAL_GOALS_H

#include "goal/goal.h"

extern const QsGoal qs_goal_place, qs_goal_dominate, qs_goal_independent, qs_goal_total,
    qs_goal_armies;

QsChoices qs_goals;

/* The names of the goals that take a group of options, such as "place or independent". */
char *qs_goals_taking(QsOptionGroup group);

#endif
