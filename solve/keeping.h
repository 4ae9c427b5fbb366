/* Whether one solver serves all the bounds that the search for an optimum tries. It then keeps what
 * it has learnt, which often matters more than the encoding. */
#ifndef QS_SOLVE_KEEPING_H
#define QS_SOLVE_KEEPING_H

#include "solve/plan.h"

struct QsKeeping {
  QsChoice choice;
  gboolean may_keep, must_keep;
};

/* The values of --keep-solver. */
QsChoices qs_keepings;

/* Fails, with the reason, unless a plan's options let one solver serve every bound. A user's
 * encoding is asked for its smallest constraint, to see whether it names unary outputs. */
gboolean qs_keeping_check(const QsPlan *plan, gboolean is_whole, QsUserCost *cost, GError **error);

/* Sets whether a formula is to serve the queries after this one too. `is_whole` is FALSE for a
 * cube's formula. */
gboolean qs_keeping_decide(const QsQuery *query, gboolean is_whole, QsUserCost *cost,
                           gboolean *keeps, GError **error);

#endif
