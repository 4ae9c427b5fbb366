/* Queens that a solver or a person offers as a solution of a goal. */
#ifndef QS_GOAL_CLAIM_H
#define QS_GOAL_CLAIM_H

#include "goal/goal.h"

typedef struct {
  const GArray *queens; /* of QsSquare, on the board and in any order; of two colours, the white */
  const GArray *black;  /* empty unless the goal has two colours */
  guint64 wanted;       /* how many of each colour there must be; QS_AT_OPTIMUM for any number */
} QsGoalClaim;

/* Makes a position of them, or says why they are no solution. Either way, free its `squares`. */
gboolean qs_goal_verify(const QsGoal *goal, const QsProblem *problem, QsGoalClaim claim,
                        QsPosition *position, GError **error);

#endif
