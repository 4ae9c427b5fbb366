#include "solve/planner.h"

#include "solve/direct/armies/search.h"
#include "solve/direct/backtrack.h"
#include "solve/direct/count/border.h"
#include "solve/direct/count/counter.h"
#include "solve/direct/lines/search.h"
#include "solve/enumerate.h"
#include "solve/keeping.h"
#include "solve/split/candidates.h"
#include "solve/split/frame.h"
#include "solve/split/lines.h"
#include "solve/split/rows.h"
#include "solve/split/whole.h"

static const QsEngine engines[] = {
    {.choice = {.name = "hybrid", .summary = "SAT first, and DFS when SAT is too slow"},
     .uses_sat = TRUE,
     .searches_directly = TRUE},
    {.choice = {.name = "sat",
                .summary = "only a SAT solver searches; symmetry gives the images of its boards"},
     .uses_sat = TRUE},
    {.choice = {.name = "dfs", .summary = "direct depth-first search"}, .searches_directly = TRUE},
};
QS_DEFINE_CHOICES(qs_engines, engines)

static const QsSplit automatic = {
    .choice = {.name = "auto", .summary = "whichever suits the problem and the engine"}};

const QsChoice *qs_splits_of_rows(size_t index) {
  static const QsSplit *const splits[] = {&automatic, &qs_split_rows, &qs_split_lookahead};
  return index < G_N_ELEMENTS(splits) ? &splits[index]->choice : NULL;
}

const QsChoice *qs_splits(size_t index) {
  const QsChoice *of_rows = qs_splits_of_rows(index);
  return of_rows || !qs_splits_of_rows(index - 1) ? of_rows : &qs_split_frame.choice;
}

/* The searches without SAT. The first that serves a plan is taken. */
static const struct {
  gboolean (*serves)(const QsPlan *plan);
  QsRoute route; /* without a split, it takes SAT's cubes of queens */
} direct_searches[] = {
    {qs_counter_serves, {&qs_split_border, &qs_method_counter}},
    {qs_backtrack_serves, {NULL, &qs_method_dfs}},
    {qs_line_search_serves, {&qs_split_lines, &qs_method_lines}},
    {qs_balancing_serves, {&qs_split_lines, &qs_method_balancing}},
};

static QsRoute direct_route(const QsPlan *plan, const QsSplit *cubes, gboolean must_list) {
  for (size_t i = 0; i < G_N_ELEMENTS(direct_searches); i++) {
    const QsRoute route = direct_searches[i].route;
    if (!(must_list && route.method->only_counts) && direct_searches[i].serves(plan))
      return (QsRoute){route.split ? route.split : cubes, route.method};
  }
  return (QsRoute){0};
}

static const QsSplit *suitable_rows(const QsPlan *plan) {
  const QsProblem *problem = plan->problem;
  /* Shards must agree on the split, whatever their engines and their order. */
  if (plan->search.shard.count > 1)
    return qs_problem_is_plain(problem) || problem->size <= QS_MAX_ORDERED_SIZE ||
                   problem->size > QS_MAX_INSTANCE_SIZE
               ? &qs_split_rows
               : &qs_split_lookahead;
  /* A depth counts rows, unless look-ahead is asked for. */
  if (plan->sat.cube_depth != QS_CUBES_AUTO || problem->size > QS_MAX_INSTANCE_SIZE)
    return &qs_split_rows;
  /* On the empty board, DFS has searched a cube before look-ahead could improve it. */
  const gboolean goes_with_dfs = plan->search.engine->searches_directly;
  return qs_problem_is_plain(problem) && goes_with_dfs ? &qs_split_rows : &qs_split_lookahead;
}

/* The one split whose cubes make up the parts of this question. Returns NULL with an error. */
static const QsSplit *cubes_of_shards(const QsPlan *plan, GError **error) {
  const QsEngine *engine = plan->search.engine;
  if (qs_border_serves(plan) && engine->searches_directly)
    return &qs_split_border_cubes; /* the counter will take the same units */
  const QsSplit *split = qs_border_serves(plan) ? &qs_split_border_cubes : suitable_rows(plan);
  const char *option = engine->uses_sat && plan->sat.cube_depth != QS_CUBES_AUTO   ? "--cubes"
                       : plan->sat.split != &automatic && plan->sat.split != split ? "--split"
                                                                                   : NULL;
  if (!option)
    return split;
  qs_fail(error, QS_ERROR_INPUT,
          "--shard needs %s auto here: other cubes would make other parts, which do not add up "
          "with the usual ones",
          option);
  return NULL;
}

/* Why the split that --split names cannot be used, or NULL. */
static const char *split_refusal(const QsPlan *plan) {
  if (plan->sat.split == &automatic)
    return NULL;
  if (plan->sat.split != &qs_split_frame)
    return qs_goal_has(plan->goal, QS_ONE_QUEEN_A_ROW) ? NULL : "it is for --goal place";
  if (qs_frame_refusal(plan))
    return qs_frame_refusal(plan);
  if (!plan->search.engine->uses_sat)
    return "only SAT searches frames, and --engine is dfs";
  if (plan->sat.cube_depth != QS_CUBES_AUTO)
    return "it needs --cubes auto";
  return qs_plan_is_divided(plan) ? "--shard and --checkpoint need the parts of --split auto"
                                  : NULL;
}

/* Returns NULL with an error. */
static const QsSplit *choose_cubes(const QsPlan *plan, GError **error) {
  const uint32_t depth = plan->sat.cube_depth;
  if (split_refusal(plan)) {
    qs_fail(error, QS_ERROR_INPUT, "--split %s does not go with %s here: %s",
            plan->sat.split->choice.name, qs_goal_mention(plan->goal).text, split_refusal(plan));
    return NULL;
  }
  if (!qs_goal_has(plan->goal, QS_ONE_QUEEN_A_ROW)) {
    if (depth == 0 || depth == QS_CUBES_AUTO)
      return qs_lines_refusal(plan) ? &qs_split_whole : &qs_split_lines;
    qs_fail(error, QS_ERROR_INPUT, "%s takes --cubes auto or none: its cubes %s, not queens",
            qs_goal_mention(plan->goal).text,
            plan->problem->file ? "fix variables" : "choose lines");
    return NULL;
  }
  if (plan->search.shard.count > 1)
    return cubes_of_shards(plan, error);
  const QsSplit *split =
      plan->sat.split == &automatic || depth == 0 ? suitable_rows(plan) : plan->sat.split;
  if (split != &qs_split_lookahead ||
      (plan->problem->size <= QS_MAX_INSTANCE_SIZE &&
       (depth == QS_CUBES_AUTO || qs_problem_open_rows(plan->problem) <= QS_MAX_CANDIDATE_ROWS)))
    return split;
  qs_fail(error, QS_ERROR_TOO_LARGE,
          "--split lookahead takes boards up to N=%u, and with a depth for --cubes up to %u "
          "open rows",
          QS_MAX_INSTANCE_SIZE, QS_MAX_CANDIDATE_ROWS);
  return NULL;
}

static gboolean choose_group(QsPlan *plan, GError **error) {
  const QsSearchOptions *search = &plan->search;
  /* A shard's part is a set of classes, so the split breaks all symmetry, whatever the formulas do.
   */
  const gboolean is_part = search->shard.count > 1 && !qs_lines_resume_without_symmetry(plan);
  /* Parts and checkpoints go by canonical solutions, which a user's predicate need not keep. */
  if (plan->encoding.breaker && plan->encoding.breaker->user && !plan->goal->is_of_file &&
      qs_plan_is_divided(plan))
    plan->encoding.breaker = qs_breaker_default(TRUE);
  if (qs_goal_leaves_out(plan->goal, plan->problem, plan->encoding.breaker))
    plan->encoding.breaker = qs_breaker_default(FALSE);
  /* For a few boards, breaking symmetry is wasted. But even one optimal solution needs the next
   * bound refuted, which it speeds up. */
  if (!plan->encoding.breaker)
    plan->encoding.breaker =
        qs_breaker_default(is_part || search->unique || search->limit == G_MAXUINT64 ||
                           plan->goal->direction != QS_NO_OBJECTIVE);
  const gboolean is_by_class = is_part || search->unique || plan->sat.blocking->blocks_images ||
                               plan->encoding.breaker->group != QS_TRIVIAL_GROUP;
  plan->group = is_by_class ? qs_goal_find_group(plan->goal, plan->problem, plan->stop, error)
                            : QS_TRIVIAL_GROUP;
  plan->rule = is_part ? (QsLeaderRule){plan->group, QS_WHOLE_BOARD}
                       : qs_encoding_rule(&plan->encoding, plan->group);
  return plan->group && qs_goal_accepts_encoding(plan->goal, &plan->encoding, error);
}

static gboolean may_divide(const QsPlan *plan, GError **error) {
  const QsSplit *split = plan->main.split;
  const char *option = plan->search.shard.count > 1 && split == &qs_split_whole ? "--shard"
                       : plan->counter.checkpoint && !split->is_numbered        ? "--checkpoint"
                                                                                : NULL;
  if (!option)
    return TRUE;
  const char *reason = qs_goal_has(plan->goal, QS_ONE_QUEEN_A_ROW) ? NULL : qs_lines_refusal(plan);
  if (!reason && split == &qs_split_whole)
    reason = "that needs cubes, and --cubes is none";
  if (reason)
    return qs_fail(error, QS_ERROR_INPUT, "%s does not go with %s here: %s",
                   qs_goal_mention(plan->goal).text, option, reason);
  return qs_fail(error, QS_ERROR_INPUT,
                 "--checkpoint is for counting a classic board up to N=%d with at least 8 open "
                 "rows, with DFS and full symmetry breaking",
                 QS_MAX_COUNTED_SIZE);
}

gboolean qs_plan_choose_routes(QsPlan *plan, GError **error) {
  const QsEngine *engine = plan->search.engine;
  plan->ordered = plan->listing && !plan->search.any_order &&
                  qs_goal_has(plan->goal, QS_ONE_QUEEN_A_ROW) &&
                  plan->problem->size <= QS_MAX_ORDERED_SIZE;
  if (plan->listing)
    plan->counter.checkpoint = NULL;
  else
    plan->search.limit = G_MAXUINT64;
  const QsSplit *cubes =
      qs_goal_accepts(plan->goal, plan->problem, error) && choose_group(plan, error)
          ? choose_cubes(plan, error)
          : NULL;
  if (!cubes)
    return FALSE;

  const QsRoute by_sat = {plan->sat.cube_depth == 0 ? &qs_split_whole : cubes, &qs_method_sat};
  const QsRoute direct = direct_route(plan, cubes, FALSE);
  const QsRoute listing = direct_route(plan, cubes, TRUE);
  /* A direct search would find solutions that a user's predicate hides from the solver. */
  plan->second_opinion =
      listing.method && !plan->encoding.breaker->user ? listing : (QsRoute){cubes, &qs_method_sat};
  if (plan->sat.split == &qs_split_frame) {
    plan->main = (QsRoute){&qs_split_frame, &qs_method_sat};
    return TRUE;
  }
  if (!direct.method && !engine->uses_sat)
    return qs_fail(error, QS_ERROR_INPUT, "%s does not go with --engine dfs here: %s",
                   qs_goal_mention(plan->goal).text,
                   cubes == &qs_split_whole ? qs_lines_refusal(plan) : "it has no direct search");
  plan->main = direct.method && engine->searches_directly ? direct : by_sat;

  /* A unit of lines may be as hard as the whole problem, so SAT tries that. It gets no turn where
   * numbered units must be divided up. */
  const QsRoute first = {cubes->is_numbered ? &qs_split_whole : by_sat.split, &qs_method_sat};
  if (engine->uses_sat && engine->searches_directly && plan->main.split != &qs_split_whole &&
      !(plan->main.split->is_numbered && qs_plan_is_divided(plan)))
    plan->first = first;
  return may_divide(plan, error);
}

QsRoute qs_plan_sole_route(const QsQuery *query) {
  const QsPlan *plan = query->plan;
  const QsEngine *engine = plan->search.engine;
  const gboolean is_free = engine->uses_sat && engine->searches_directly &&
                           plan->sat.cube_depth == QS_CUBES_AUTO && !plan->sat.keeping->must_keep &&
                           (query->wants_witness || !qs_plan_is_divided(plan));
  return is_free && qs_frame_split_wins(query) ? (QsRoute){&qs_split_frame, &qs_method_sat}
                                               : (QsRoute){0};
}

gboolean qs_plan_complete(QsPlan *plan, GError **error) {
  const QsSolverChoice *solver = &plan->sat.solver;
  if (!qs_plan_choose_routes(plan, error))
    return FALSE;
  if (!plan->search.engine->uses_sat || !solver->backend->load)
    return TRUE;
  plan->backend_state = solver->backend->load(solver->parameter, error);
  return plan->backend_state != NULL;
}

void qs_plan_clear(QsPlan *plan) {
  if (plan->backend_state)
    plan->sat.solver.backend->unload(plan->backend_state);
}
