#include "solve/search.h"

#include "sat/picosat.h"
#include "solve/admit.h"
#include "solve/enumerate.h"
#include "solve/optimum.h"
#include "solve/query.h"

static void witness_clear(QsWitness *witness) {
  g_free(witness->squares);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsWitness, witness_clear)

static gboolean admit_first(const QsPlan *plan, QsStats *stats, GError **error) {
  QsUserCost *cost = &stats->methods[QS_BY_SAT].effort.user;
  const QsMemoryBudget budget = {.footprint = qs_picosat_footprint, .bytes = plan->memory.bytes};
  cost->stop = plan->stop;
  return (!plan->first.method && plan->main.method != &qs_method_sat) ||
         qs_admit_first(plan->goal, &plan->encoding, plan->problem, budget, cost, error);
}

gboolean qs_plan_find_optimum(const QsPlan *plan, QsStats *stats, GError **error) {
  g_auto(QsWitness) best = {0};
  return admit_first(plan, stats, error) && qs_optimum_find(plan, NULL, stats, &best, error);
}

/* A few solutions may come from a local search, unless they must belong to a shard. */
static gboolean answer_query(QsCollector answer, QsQuery query, QsStats *stats, GError **error) {
  const QsPlan *plan = query.plan;
  const gboolean wants_few = plan->search.limit != G_MAXUINT64 && plan->search.shard.count == 1;
  QsImprover *improver = wants_few ? qs_improver_new(plan, NULL, NULL) : NULL;
  query.must_pause = improver != NULL;
  g_auto(QsCollector) collector = answer;
  collector.query = &query;
  const gboolean done = qs_query_run(&collector, improver, stats, error);
  qs_stats_end_improver(stats, improver);
  return done;
}

static gboolean hand_over(QsCollector answer, const QsPlan *plan, const QsWitness *witness,
                          GError **error) {
  QsPlan one = *plan;
  one.search.limit = 1;
  g_auto(QsCollector) collector = answer;
  collector.query = &(QsQuery){.plan = &one, .queens = witness->queens};
  collector.finder = witness->finder;
  if (!qs_collector_init(&collector, error))
    return FALSE;
  qs_collector_take_any(&collector, witness->squares);
  return TRUE;
}

static gboolean is_cut_short(const GError *error) {
  return g_error_matches(error, QS_ERROR, QS_ERROR_TIME_LIMIT) ||
         g_error_matches(error, QS_ERROR, QS_ERROR_MEMORY) ||
         g_error_matches(error, QS_ERROR, QS_ERROR_CANCELLED);
}

static gboolean answer_at_optimum(QsCollector answer, const QsPlan *plan, QsStats *stats,
                                  QsWitness *best, GError **error) {
  const gboolean wants_one = plan->search.limit == 1 && plan->search.shard.count == 1;
  const gboolean collects = qs_optimum_is_met_first(plan) && !qs_plan_is_divided(plan) &&
                            !(wants_one && plan->search.engine->searches_directly);
  const gboolean done = qs_optimum_find(plan, collects ? &answer : NULL, stats, best, error);
  if (!done || collects || stats->bounds.least > stats->bounds.most)
    return done;
  if (wants_one && best->squares && best->queens == stats->bounds.least)
    return hand_over(answer, plan, best, error);
  return answer_query(answer,
                      (QsQuery){.plan = plan, .queens = stats->bounds.least, .is_optimum = TRUE},
                      stats, error);
}

static gboolean is_impossible(const QsPlan *plan) {
  if (!plan->search.engine->searches_directly || plan->goal->is_of_file)
    return FALSE;
  const QsBounds possible = qs_goal_possible_queens(plan->goal, plan->problem);
  return plan->queens < possible.least || plan->queens > possible.most;
}

gboolean qs_plan_find_solutions(const QsPlan *plan, QsPositionFunc *callback, gpointer data,
                                QsStats *stats, GError **error) {
  QsCollector answer = {.callback = callback, .data = data, .tally = &stats->tally};
  if (!admit_first(plan, stats, error))
    return FALSE;
  if (plan->goal->direction == QS_NO_OBJECTIVE)
    return answer_query(answer, (QsQuery){.plan = plan, .queens = plan->problem->size}, stats,
                        error);
  if (plan->queens != QS_AT_OPTIMUM && is_impossible(plan)) {
    stats->shortcut = "a bound on the number of queens";
    return TRUE;
  }
  if (plan->queens != QS_AT_OPTIMUM)
    return answer_query(answer, (QsQuery){.plan = plan, .queens = plan->queens}, stats, error);

  g_auto(QsWitness) best = {0};
  GError *failure = NULL;
  if (answer_at_optimum(answer, plan, stats, &best, &failure))
    return TRUE;
  if (plan->search.best && callback && best.squares && qs_tally_boards(&stats->tally) == 0 &&
      is_cut_short(failure)) {
    stats->has_given_best = TRUE;
    answer.tally = &(QsTally){0};
    hand_over(answer, plan, &best, NULL);
  }
  g_propagate_error(error, failure);
  return FALSE;
}
