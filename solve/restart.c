#include "solve/restart.h"

#include "solve/split/rows.h"

enum {
  ROWS_PER_WORK = 4, /* so that waiting costs about as much as a new prefix */
  MOST_UNSPLIT_ROWS = 150,
  PREFIXES_PER_PREDICATE = 16,
};

void qs_restart_account(const QsMethod *method, const QsRouteRecord *before,
                        QsRouteRecord *record) {
  const guint64 owed = record->overdue + record->effort.work - before->effort.work;
  const guint64 paid = (record->boards - before->boards) * method->board_work;
  record->overdue = owed - MIN(owed, paid);
}

/* No prefix helps if an instance fails for a reason far from the first rows. Clause learning on the
 * whole formula finds such reasons. */
static gboolean may_stop_splitting(const QsPlan *plan, QsRoute route, const QsRouteRecord *record) {
  const gboolean is_stuck = route.split == &qs_split_rows ? record->depth > 0 : record->is_deep;
  return route.method->finder == QS_BY_SAT && !qs_problem_is_plain(plan->problem) && is_stuck &&
         record->boards == 0 && qs_problem_open_rows(plan->problem) <= MOST_UNSPLIT_ROWS;
}

/* Shards must agree on the cubes, and a depth that was asked for stays. */
static gboolean cubes_may_change(const QsPlan *plan) {
  return plan->search.shard.count == 1 && plan->sat.cube_depth == QS_CUBES_AUTO;
}

static gboolean has_used_allowance(const QsPlan *plan, QsRoute route, const QsRouteRecord *record) {
  const guint64 first_allowance = route.method->start_work + plan->problem->size / ROWS_PER_WORK;
  /* Most random prefixes break a user's predicate, which says nothing about the allowance. */
  const guint doublings =
      record->restarts / (plan->encoding.breaker->user ? PREFIXES_PER_PREDICATE : 1);
  return record->overdue >> doublings >= first_allowance;
}

gboolean qs_restart_is_due(const QsPlan *plan, QsRoute route, const QsRouteRecord *record) {
  /* Look-ahead is usually far better than the whole formula, so the two take turns. */
  const gboolean goes_back = record->unsplit && route.split == &qs_split_lookahead;
  const gboolean could_help =
      record->is_deep || goes_back || may_stop_splitting(plan, route, record);
  return could_help && cubes_may_change(plan) && has_used_allowance(plan, route, record);
}

void qs_restart_prepare(const QsPlan *plan, QsRoute route, QsRouteRecord *record) {
  const gboolean deserves_new_prefix = record->restarts == 0 && record->is_deep;
  record->unsplit = may_stop_splitting(plan, route, record) && !deserves_new_prefix;
  record->restarts++;
  record->overdue = 0;
}
