/* When a method should start again with another seed.
 *
 * On a large board the first cube holds hundreds of randomly placed queens: the prefix. Later cubes
 * change only its last few. Now and then a prefix leaves a rest with almost no boards, and backing
 * out of it would take for ever, so the method starts again with a new one.
 *
 * Each board found pays for some work, and the rest is overdue. SAT is allowed 500,000 units of
 * overdue work at first, 1,000,000 after one restart, 2,000,000 after two, and so on. Because the
 * allowance keeps doubling, some start is left to finish, and no board is missed. */
#ifndef QS_SOLVE_RESTART_H
#define QS_SOLVE_RESTART_H

#include "solve/scheduler.h"

/* Brings the overdue work up to date after a step. */
void qs_restart_account(const QsMethod *method, const QsRouteRecord *before, QsRouteRecord *record);

gboolean qs_restart_is_due(const QsPlan *plan, QsRoute route, const QsRouteRecord *record);

/* Sets the record up for the method's next scheduler. */
void qs_restart_prepare(const QsPlan *plan, QsRoute route, QsRouteRecord *record);

#endif
