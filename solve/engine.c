#include "solve/engine.h"

#include "sat/picosat.h"
#include "solve/admit.h"
#include "solve/direct/count/counter.h"
#include "solve/hybrid.h"
#include "solve/referee.h"

static gboolean run_alone(QsDriver *driver, GError **error) {
  return qs_driver_finish(driver, driver->plan->search.engine->method, error);
}

static const QsEngine engines[] = {
    {.choice = {.name = "hybrid", .summary = "SAT first, and DFS when SAT is too slow"},
     .method = &qs_method_sat,
     .fallback = &qs_method_dfs,
     .run = qs_hybrid_run},
    {.choice = {.name = "sat",
                .summary = "only a SAT solver searches; symmetry gives the images of its boards"},
     .method = &qs_method_sat,
     .run = run_alone},
    {.choice = {.name = "dfs", .summary = "direct depth-first search"},
     .method = &qs_method_dfs,
     .run = run_alone},
};
QS_DEFINE_CHOICES(qs_engines, engines)

/* Shards and checkpoints need the same division of work on every run, so SAT gets no turn. */
static gboolean goes_straight_to_counter(const QsPlan *plan) {
  return qs_counter_applies(plan) && (!qs_engine_runs(plan->search.engine, QS_BY_SAT) ||
                                      plan->search.shard.count > 1 || plan->counter.checkpoint);
}

static gboolean needs_second_opinion(const QsPlan *plan, const QsStats *stats) {
  return qs_engine_runs(plan->search.engine, QS_BY_SAT) && !plan->sat.solver.backend->trusted &&
         plan->search.shard.count == 1 && !stats->shortcut &&
         stats->methods[QS_BY_SAT].boards + stats->methods[QS_BY_DFS].boards == 0 &&
         stats->tally.boards[QS_BY_DFS] == 0;
}

static gboolean run(QsCollector *collector, QsStats *stats, GError **error) {
  const QsPlan *plan = collector->plan;
  if (goes_straight_to_counter(plan))
    return qs_counter_run(plan, &stats->tally, error);
  if (plan->counter.checkpoint)
    return qs_fail(error, QS_ERROR_INPUT,
                   "--checkpoint is for counting a classic board up to N=%d with at least 8 open "
                   "rows, with DFS and full symmetry breaking",
                   QS_MAX_COUNTED_SIZE);
  QsUserCost *cost = &stats->methods[QS_BY_SAT].effort.user;
  cost->stop = plan->stop;
  const QsMemoryBudget budget = {.footprint = qs_picosat_footprint, .bytes = plan->memory.bytes};
  if (qs_engine_runs(plan->search.engine, QS_BY_SAT) &&
      !qs_admit_first(&plan->encoding, plan->problem, budget, cost, error))
    return FALSE;
  g_auto(QsDriver) driver = {.plan = plan, .collector = collector, .stats = stats};
  collector->may_repeat = TRUE;
  return plan->search.engine->run(&driver, error) &&
         (!needs_second_opinion(plan, stats) || qs_referee_check_no_board(plan, error));
}

gboolean qs_engine_search(const QsPlan *plan, QsBoardFunc *callback, gpointer data, QsStats *stats,
                          GError **error) {
  g_auto(QsCollector) collector = {0};
  if (!qs_collector_init(&collector, plan, callback, data, &stats->tally, error))
    return FALSE;
  const gboolean done = run(&collector, stats, error);
  qs_collector_flush(&collector);
  if (!done || !collector.failure)
    return done;
  g_propagate_error(error, g_steal_pointer(&collector.failure));
  return FALSE;
}
