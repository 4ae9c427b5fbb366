#include "solve/optimum.h"

#include "solve/enumerate.h"
#include "solve/query.h"

typedef struct {
  const QsPlan *plan;
  const QsCollector *answer;
  QsStats *stats;
  QsBounds *bounds;
  QsWitness *best;
  QsImprover *improver;
  gpointer kept_solver;
} Search;

static gboolean keep_witness(const QsPosition *position, gpointer best) {
  qs_witness_keep(best, position, QS_BY_SAT);
  return FALSE;
}

/* Asks about one number of queens among those that the bounds leave open. */
static gboolean try_queens(Search *self, QsQuery query, gboolean *is_found, GError **error) {
  query.plan = self->plan;
  query.must_pause = self->improver != NULL;
  QsTally witnesses = {0};
  g_auto(QsCollector) collector =
      query.wants_witness
          ? (QsCollector){.callback = keep_witness, .data = self->best, .tally = &witnesses}
          : *self->answer;
  collector.query = &query;
  const gboolean done = qs_query_run(&collector, self->improver, self->stats, error);
  *is_found = qs_tally_boards(collector.tally) > 0;
  if (*is_found && query.wants_witness)
    self->best->finder = collector.finder;
  return done;
}

/* A query whose solver may go on with the next, within these numbers of queens. */
static QsQuery keeping_solver(Search *self, QsQuery query, guint64 least, guint64 most) {
  query.least = least;
  query.most = most;
  query.kept_solver = &self->kept_solver;
  return query;
}

/* A file's costs may be huge. So take any solution, and ask for a better one: by twice as much
 * after each success, and by half as much after each failure. */
static gboolean descend(Search *self, GError **error) {
  QsBounds *bounds = self->bounds;
  const gboolean has_weights = qs_problem_system(self->plan->problem)->objective->weights != NULL;
  for (guint64 step = 0; bounds->least < bounds->most + (bounds->is_reached ? 0 : 1);) {
    QsQuery query = {.queens = bounds->most - MIN(step, (bounds->most - bounds->least + 1) / 2),
                     .wants_witness = TRUE};
    if (bounds->is_reached && !has_weights)
      query = keeping_solver(self, query, bounds->least, bounds->most - 1);
    gboolean is_found;
    if (!try_queens(self, query, &is_found, error))
      return FALSE;
    if (is_found)
      *bounds = (QsBounds){bounds->least, self->best->queens, .is_reached = TRUE};
    else
      bounds->least = query.queens + 1;
    step = MAX(is_found ? MIN(2 * step, bounds->most) : step / 2, 1);
  }
  return bounds->least <= bounds->most || !bounds->is_reached ||
         qs_fail(error, QS_ERROR_WRONG,
                 "the solver answered unsatisfiable, but the formula has a model");
}

/* Where every smaller number has solutions too, one more queen is tried until that fails. */
static gboolean climb(Search *self, GError **error) {
  QsBounds *bounds = self->bounds;
  while (bounds->least < bounds->most) {
    const QsQuery query = {.queens = bounds->least + 1, .wants_witness = TRUE};
    gboolean is_found;
    if (!try_queens(self, keeping_solver(self, query, query.queens, bounds->most), &is_found,
                    error))
      return FALSE;
    if (is_found || bounds->least >= query.queens)
      bounds->least = MAX(bounds->least, query.queens);
    else
      bounds->most = bounds->least;
    if (self->improver)
      qs_improver_take_turn(self->improver, 0, NULL);
  }
  return TRUE;
}

/* A scan meets no solution before its end. So for --best without a local search, the solver first
 * works from the other side, for as long as it succeeds. */
static gboolean approach(Search *self, GError **error) {
  QsBounds *bounds = self->bounds;
  gboolean is_found = self->plan->goal->direction == QS_MINIMISE && bounds->least <= bounds->most;
  for (guint64 queens = MAX(bounds->most, self->plan->problem->size);
       is_found && queens >= MAX(bounds->least, 1); queens--) {
    if (!try_queens(self, (QsQuery){.queens = queens, .wants_witness = TRUE}, &is_found, error))
      return FALSE;
    if (is_found)
      *bounds = (QsBounds){bounds->least, MIN(bounds->most, queens), .is_reached = TRUE};
  }
  return TRUE;
}

/* Tries each number from the best that the bounds allow. The first with a solution is the optimum.
 */
static gboolean scan(Search *self, GError **error) {
  QsBounds *bounds = self->bounds;
  const gboolean is_rising = self->plan->goal->direction == QS_MINIMISE;
  while (bounds->least <= bounds->most) {
    const guint64 queens = is_rising ? bounds->least : bounds->most;
    if (!self->answer && self->best->squares && self->best->queens == queens)
      break;
    const QsQuery query = {.queens = queens, .is_optimum = TRUE, .wants_witness = !self->answer};
    gboolean is_found;
    const gboolean done = try_queens(self, keeping_solver(self, query, bounds->least, bounds->most),
                                     &is_found, error);
    if (is_found)
      bounds->least = bounds->most = queens;
    if (is_found || !done)
      return done;
    if (bounds->is_reached && bounds->least == bounds->most)
      return qs_fail(error, QS_ERROR_WRONG,
                     "the solver found no solution with %u queens, but there is one",
                     (guint)queens);
    if (is_rising || queens == 0)
      bounds->least++;
    else
      bounds->most--;
  }
  return TRUE;
}

static gboolean climbs(const QsGoal *goal) {
  return goal->direction == QS_MAXIMISE && qs_goal_has(goal, QS_PARTS_ARE_SOLUTIONS);
}

gboolean qs_optimum_is_met_first(const QsPlan *plan) {
  return !climbs(plan->goal) && !plan->goal->is_of_file;
}

/* With --engine sat, the solver is left to find out what arithmetic knows. */
static QsBounds first_bounds(const QsPlan *plan) {
  QsBounds bounds = plan->goal->easy_bounds(plan->goal, plan->problem);
  if (plan->search.engine->searches_directly && !plan->goal->is_of_file &&
      bounds.least <= bounds.most) {
    const QsBounds possible = qs_goal_possible_queens(plan->goal, plan->problem);
    bounds.least = MAX(bounds.least, possible.least);
    bounds.most = MIN(bounds.most, possible.most);
  }
  return bounds;
}

gboolean qs_optimum_find(const QsPlan *plan, const QsCollector *answer, QsStats *stats,
                         QsWitness *best, GError **error) {
  stats->bounds = first_bounds(plan);
  stats->has_bounds = TRUE;
  Search self = {
      .plan = plan, .answer = answer, .stats = stats, .bounds = &stats->bounds, .best = best};
  /* Where every solution must be found anyway, one more is no help. */
  if (!answer || plan->search.limit != G_MAXUINT64 || plan->search.best)
    self.improver = qs_improver_new(plan, self.bounds, best);
  if (self.improver)
    qs_improver_take_turn(self.improver, 0, NULL);
  const gboolean done =
      plan->goal->is_of_file ? descend(&self, error)
      : climbs(plan->goal)
          ? climb(&self, error)
          : (self.improver || !plan->search.best || approach(&self, error)) && scan(&self, error);
  /* With a solution in hand, a formula that is too large is a limit like any other. */
  if (!done && best->squares && error && g_error_matches(*error, QS_ERROR, QS_ERROR_TOO_LARGE))
    (*error)->code = QS_ERROR_MEMORY;
  g_clear_pointer(&self.kept_solver, qs_kept_solver_free);
  qs_stats_end_improver(stats, self.improver);
  return done;
}
