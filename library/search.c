#include "library/search.h"

#include "solve/direct/count/counter.h"

QsSearch *qs_search_new(const QsProblem *problem, const QsOptions *options) {
  QsSearch *search = g_new0(QsSearch, 1);
  search->problem = problem;
  search->options = options;
  return search;
}

void qs_search_free(QsSearch *search) {
  g_free(search);
}

static gboolean start(QsSearch *search, gboolean is_listing, QsPlan *plan, GError **error) {
  const QsOptions *options = search->options;
  search->stats = (QsStats){0};
  search->has_bounds = FALSE;
  qs_stop_set_deadline(&search->stop, options->limits.seconds);
  *plan = (QsPlan){.problem = search->problem,
                   .encoding = options->encoding,
                   .search = options->search,
                   .sat = options->sat,
                   .counter = options->counter,
                   .memory = qs_limits_memory(&options->limits),
                   .threads = qs_limits_threads(&options->limits),
                   .listing = is_listing,
                   .stop = &search->stop,
                   .progress = search->progress,
                   .progress_data = search->progress_data};
  /* Even one optimal position needs the next bound refuted, which symmetry breaking speeds up. */
  if (!qs_goal_is_placing(options->goal) && !plan->encoding.breaker)
    plan->encoding.breaker = qs_breaker_default(TRUE);
  if (!qs_plan_complete(plan, error))
    return FALSE;
  if (plan->search.stats && qs_engine_runs(plan->search.engine, QS_BY_SAT)) {
    g_autofree char *version = plan->sat.solver.backend->version(plan->backend_state);
    g_strlcpy(search->stats.solver_version, g_strdelimit(version, "\r\n", ' '),
              sizeof search->stats.solver_version);
  }
  return TRUE;
}

static gboolean place(QsSearch *search, QsBoardFunc *callback, gpointer data, GError **error) {
  if (search->options->queens != QS_AT_OPTIMUM)
    return qs_fail(error, QS_ERROR_INPUT, "--queens does not go with --goal place, which has N");
  const gint64 began = g_get_monotonic_time();
  g_auto(QsPlan) plan = {0};
  const gboolean done = start(search, callback != NULL, &plan, error) &&
                        qs_engine_search(&plan, callback, data, &search->stats, error);
  search->stats.seconds = qs_seconds_since(began);
  return done;
}

/* Without an outlet, it finds only the optimum. */
static gboolean pursue(QsSearch *search, QsOutlet *outlet, GError **error) {
  const QsOptions *options = search->options;
  if (qs_goal_is_placing(options->goal))
    return qs_fail(error, QS_ERROR_INPUT,
                   "--goal place has no optimum: choose dominate, independent or armies");
  if (!outlet && options->queens != QS_AT_OPTIMUM)
    return qs_fail(error, QS_ERROR_INPUT,
                   "--queens does not go with the search for an optimum, which finds that number");
  const gint64 began = g_get_monotonic_time();
  g_auto(QsPlan) plan = {0};
  QsQuest quest;
  if (!qs_goal_accepts(options->goal, search->problem, error) ||
      !start(search, outlet && outlet->callback, &plan, error) ||
      !qs_quest_init(&quest, &plan, options->goal, error))
    return FALSE;
  search->has_bounds = options->queens == QS_AT_OPTIMUM;
  const gboolean done =
      outlet ? qs_quest_solutions(&quest, options->queens, &search->bounds, outlet, error)
             : qs_quest_optimum(&quest, &search->bounds, &search->stats, error);
  search->stats.seconds = qs_seconds_since(began);
  return done;
}

gboolean qs_search_enumerate(QsSearch *search, QsBoardFunc *callback, gpointer data,
                             GError **error) {
  if (!qs_goal_is_placing(search->options->goal))
    return qs_fail(error, QS_ERROR_INPUT,
                   "the solutions of the goal %s are listed by qs_search_enumerate_squares",
                   search->options->goal->choice.name);
  return place(search, callback, data, error);
}

gboolean qs_search_enumerate_positions(QsSearch *search, QsPositionFunc *callback, gpointer data,
                                       GError **error) {
  return pursue(search, &(QsOutlet){.callback = callback, .data = data, .stats = &search->stats},
                error);
}

typedef struct {
  QsSquaresFunc *callback;
  gpointer data;
} Listener;

static gboolean pass_squares(const QsPosition *position, gpointer data) {
  const Listener *listener = data;
  return listener->callback(position->squares, qs_position_length(position), listener->data);
}

gboolean qs_search_enumerate_squares(QsSearch *search, QsSquaresFunc *callback, gpointer data,
                                     GError **error) {
  return qs_search_enumerate_positions(search, pass_squares,
                                       &(Listener){.callback = callback, .data = data}, error);
}

gboolean qs_search_optimum(QsSearch *search, uint32_t *least, uint32_t *most, GError **error) {
  search->bounds = (QsBounds){.least = 0, .most = G_MAXUINT32};
  const gboolean done = pursue(search, NULL, error);
  *least = search->bounds.least;
  *most = search->bounds.most;
  return done;
}

gboolean qs_search_may_count(const QsProblem *problem, GError **error) {
  return problem->size <= QS_MAX_COUNTED_SIZE || qs_problem_is_instance(problem) ||
         qs_fail(error, QS_ERROR_TOO_LARGE,
                 "an empty board can be counted up to N=%d: the classic count outgrows 64 bits "
                 "after that, and the variants would take years",
                 QS_MAX_COUNTED_SIZE);
}

gboolean qs_search_count(QsSearch *search, guint64 *count, GError **error) {
  *count = 0;
  const gboolean is_placing = qs_goal_is_placing(search->options->goal);
  if (is_placing && !qs_search_may_count(search->problem, error))
    return FALSE;
  const gboolean done = is_placing ? place(search, NULL, NULL, error)
                                   : qs_search_enumerate_positions(search, NULL, NULL, error);
  *count = qs_search_found(search);
  return done;
}

void qs_search_cancel(QsSearch *search) {
  search->stop.requested = TRUE;
}

guint64 qs_search_found(const QsSearch *search) {
  return search->stats.tally.boards[QS_BY_SAT] + search->stats.tally.boards[QS_BY_DFS];
}
