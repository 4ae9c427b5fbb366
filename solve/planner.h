/* Chooses the routes of a search, from the tables of engines, splits and direct searches. */
#ifndef QS_SOLVE_PLANNER_H
#define QS_SOLVE_PLANNER_H

#include "solve/task.h"

QsChoices qs_engines;

/* Those that --split can name, and those of them that are for placing. */
QsChoices qs_splits, qs_splits_of_rows;

/* Refuses what makes no sense for the goal or the problem. It loads no solver. */
gboolean qs_plan_choose_routes(QsPlan *plan, GError **error);

/* The same, and then loads the solver. */
gboolean qs_plan_complete(QsPlan *plan, GError **error);
void qs_plan_clear(QsPlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsPlan, qs_plan_clear)

/* The route that the hybrid takes for this query in place of its usual two. It may have no method.
 */
QsRoute qs_plan_sole_route(const QsQuery *query);

#endif
