#include "solve/search.h"

#include "sat/picosat.h"
#include "solve/admit.h"
#include "solve/enumerate.h"
#include "solve/hybrid.h"
#include "solve/referee.h"

typedef struct {
  const QsPlan *plan;
  QsStats *stats;
  QsPositionFunc *callback;
  gpointer data;
  gpointer kept_solver;
  uint32_t *witness;    /* the squares of the latest */
  guint64 witness_cost; /* for a problem from a file */
  QsFinder witness_finder;
} Search;

static void search_clear(Search *self) {
  g_clear_pointer(&self->kept_solver, qs_kept_solver_free);
  g_free(self->witness);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static gboolean needs_second_opinion(const QsCollector *collector, const QsStats *stats) {
  const QsPlan *plan = collector->query->plan;
  return plan->search.engine->uses_sat && !plan->sat.solver.backend->trusted &&
         collector->finder == QS_BY_SAT && qs_query_shard(collector->query).count == 1 &&
         !stats->shortcut && qs_tally_boards(collector->tally) == 0;
}

static gboolean run_routes(QsCollector *collector, QsStats *stats, GError **error) {
  g_auto(QsDriver) driver = qs_driver_new(collector, stats);
  return (driver.first.route.method ? qs_hybrid_run : qs_driver_finish)(&driver, error);
}

static gboolean run_query(QsCollector *collector, QsStats *stats, GError **error) {
  if (!qs_collector_init(collector, error))
    return FALSE;
  const gboolean done = run_routes(collector, stats, error);
  qs_collector_flush(collector);
  if (done && collector->failure) {
    g_propagate_error(error, g_steal_pointer(&collector->failure));
    return FALSE;
  }
  return done &&
         (!needs_second_opinion(collector, stats) ||
          qs_referee_confirm_none(collector->query, &stats->methods[QS_BY_SAT].effort, error));
}

static QsCollector collector_for_caller(const Search *self, const QsQuery *query) {
  return (QsCollector){
      .query = query, .callback = self->callback, .data = self->data, .tally = &self->stats->tally};
}

static gboolean keep_witness(const QsPosition *position, gpointer data) {
  Search *self = data;
  g_free(self->witness);
  self->witness = g_new0(uint32_t, qs_position_length(position) + 1);
  memcpy(self->witness, position->squares, qs_position_length(position) * sizeof(uint32_t));
  self->witness_cost = position->by_bits ? qs_position_cost(position) : 0;
  return FALSE;
}

/* Asks about one number of queens among those that the bounds leave open. */
static gboolean try_queens(Search *self, QsQuery query, gboolean *is_found, GError **error) {
  query.plan = self->plan;
  QsTally witnesses = {0};
  g_auto(QsCollector) collector = query.wants_witness ? (QsCollector){.query = &query,
                                                                      .callback = keep_witness,
                                                                      .data = self,
                                                                      .tally = &witnesses}
                                                      : collector_for_caller(self, &query);
  const gboolean done = run_query(&collector, self->stats, error);
  *is_found = qs_tally_boards(collector.tally) > 0;
  if (*is_found)
    self->witness_finder = collector.finder;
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
  QsBounds *bounds = &self->stats->bounds;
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
      *bounds = (QsBounds){bounds->least, self->witness_cost, .is_reached = TRUE};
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
  QsBounds *bounds = &self->stats->bounds;
  while (bounds->least < bounds->most) {
    gboolean is_found;
    const QsQuery query = {.queens = bounds->least + 1, .wants_witness = TRUE};
    if (!try_queens(self, keeping_solver(self, query, query.queens, bounds->most), &is_found,
                    error))
      return FALSE;
    if (is_found)
      bounds->least++;
    else
      bounds->most = bounds->least;
  }
  return TRUE;
}

/* Tries each number from the best that the bounds allow. The first with a solution is the optimum,
 * so the caller's solutions can be collected at once. */
static gboolean scan(Search *self, gboolean collects, GError **error) {
  QsBounds *bounds = &self->stats->bounds;
  const gboolean is_rising = self->plan->goal->direction == QS_MINIMISE;
  while (bounds->least <= bounds->most) {
    const guint64 queens = is_rising ? bounds->least : bounds->most;
    const QsQuery query = {.queens = queens, .is_optimum = TRUE, .wants_witness = !collects};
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

static gboolean find_optimum(Search *self, gboolean collects, GError **error) {
  const QsGoal *goal = self->plan->goal;
  self->stats->bounds = goal->easy_bounds(goal, self->plan->problem);
  self->stats->has_bounds = TRUE;
  const gboolean done = goal->is_of_file ? descend(self, error)
                        : climbs(goal)   ? climb(self, error)
                                         : scan(self, collects, error);
  g_clear_pointer(&self->kept_solver, qs_kept_solver_free);
  return done;
}

static gboolean admit_first(const QsPlan *plan, QsStats *stats, GError **error) {
  QsUserCost *cost = &stats->methods[QS_BY_SAT].effort.user;
  const QsMemoryBudget budget = {.footprint = qs_picosat_footprint, .bytes = plan->memory.bytes};
  cost->stop = plan->stop;
  return (!plan->first.method && plan->main.method != &qs_method_sat) ||
         qs_admit_first(plan->goal, &plan->encoding, plan->problem, budget, cost, error);
}

gboolean qs_plan_find_optimum(const QsPlan *plan, QsStats *stats, GError **error) {
  g_auto(Search) self = {.plan = plan, .stats = stats};
  return admit_first(plan, stats, error) && find_optimum(&self, FALSE, error);
}

gboolean qs_plan_find_solutions(const QsPlan *plan, QsPositionFunc *callback, gpointer data,
                                QsStats *stats, GError **error) {
  g_auto(Search) self = {.plan = plan, .stats = stats, .callback = callback, .data = data};
  QsQuery query = {.plan = plan, .queens = plan->queens};
  if (!admit_first(plan, stats, error))
    return FALSE;
  if (plan->goal->direction == QS_NO_OBJECTIVE) {
    query.queens = plan->problem->size;
  } else if (plan->queens == QS_AT_OPTIMUM) {
    const gboolean collects =
        !climbs(plan->goal) && !plan->goal->is_of_file && !qs_plan_is_divided(plan);
    const gboolean done = find_optimum(&self, collects, error);
    if (!done || collects || stats->bounds.least > stats->bounds.most)
      return done;
    query.queens = stats->bounds.least;
    query.is_optimum = TRUE;
  }
  g_auto(QsCollector) collector = collector_for_caller(&self, &query);
  if (!self.witness || plan->search.limit > 1 || plan->search.shard.count > 1)
    return run_query(&collector, stats, error);
  collector.finder = self.witness_finder;
  if (!qs_collector_init(&collector, error))
    return FALSE;
  qs_collector_take_any(&collector, self.witness);
  return TRUE;
}
