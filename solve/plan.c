#include "solve/plan.h"

#include "solve/engine.h"
#include "solve/split/candidates.h"

gboolean qs_plan_is_by_class(const QsPlan *plan) {
  return plan->search.unique || plan->sat.blocking->blocks_images ||
         plan->encoding.breaker->group != QS_TRIVIAL_GROUP;
}

static const QsSplit *suitable_split(const QsPlan *plan) {
  /* A depth counts rows, unless look-ahead is asked for. */
  if (plan->sat.cube_depth != QS_CUBES_AUTO || plan->problem->size > QS_MAX_INSTANCE_SIZE)
    return &qs_split_rows;
  /* On the empty board, DFS has searched a cube before look-ahead could improve it. A shard holds
   * the same boards for every engine. */
  const gboolean goes_with_dfs =
      qs_engine_runs(plan->search.engine, QS_BY_DFS) || plan->search.shard.count > 1;
  return qs_problem_is_plain(plan->problem) && goes_with_dfs ? &qs_split_rows : &qs_split_lookahead;
}

static gboolean choose_split(QsPlan *plan, GError **error) {
  const uint32_t depth = plan->sat.cube_depth;
  plan->split =
      plan->sat.split == &qs_split_auto || depth == 0 ? suitable_split(plan) : plan->sat.split;
  const gboolean fits =
      plan->problem->size <= QS_MAX_INSTANCE_SIZE &&
      (depth == QS_CUBES_AUTO || qs_problem_open_rows(plan->problem) <= QS_MAX_CANDIDATE_ROWS);
  return fits || plan->split != &qs_split_lookahead ||
         qs_fail(error, QS_ERROR_TOO_LARGE,
                 "--split lookahead takes boards up to N=%u, and with a depth for --cubes up to %u "
                 "open rows",
                 QS_MAX_INSTANCE_SIZE, QS_MAX_CANDIDATE_ROWS);
}

gboolean qs_plan_complete(QsPlan *plan, GError **error) {
  QsSearchOptions *search = &plan->search;
  plan->ordered = plan->listing && !search->any_order && plan->problem->size <= QS_MAX_ORDERED_SIZE;
  if (!plan->listing)
    search->limit = G_MAXUINT64;
  /* Someone who asks for a few boards wants different ones, not one board's reflections. */
  if (!plan->encoding.breaker)
    plan->encoding.breaker = qs_breaker_default(search->unique || search->limit == G_MAXUINT64);

  plan->group = qs_plan_is_by_class(plan) ? qs_problem_group(plan->problem) : QS_TRIVIAL_GROUP;
  if (!plan->group)
    return qs_fail_memory(error);
  plan->rule = qs_encoding_rule(&plan->encoding, plan->group);
  if (!choose_split(plan, error))
    return FALSE;

  const QsSolverChoice *solver = &plan->sat.solver;
  if (!qs_engine_runs(search->engine, QS_BY_SAT) || !solver->backend->load)
    return TRUE;
  plan->backend_state = solver->backend->load(solver->parameter, error);
  return plan->backend_state != NULL;
}

void qs_plan_clear(QsPlan *plan) {
  if (plan->backend_state)
    plan->sat.solver.backend->unload(plan->backend_state);
}

QsSplitPlan qs_plan_split(const QsPlan *plan) {
  return (QsSplitPlan){.depth = QS_CUBES_AUTO,
                       .most_open_rows = UINT32_MAX,
                       .rule = plan->rule,
                       .leaders_first = plan->group != QS_TRIVIAL_GROUP,
                       .ordered = plan->ordered,
                       .seed = plan->search.seed,
                       .deal =
                           qs_deal_new(plan->problem, plan->search.shard, plan->sat.cube_depth)};
}
