#include "library/search.h"

#include "library/advice.h"
#include "library/problem.h"
#include "solve/direct/count/frames.h"
#include "solve/planner.h"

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
  qs_stop_set_deadline(&search->stop, options->limits.seconds);
  *plan = qs_options_plan(options, search->problem);
  plan->listing = is_listing;
  plan->stop = &search->stop;
  plan->progress = search->progress;
  plan->progress_data = search->progress_data;
  if (!qs_options_suit_goal(options, plan->goal, error))
    return FALSE;
  if (options->search.best && (options->queens != QS_AT_OPTIMUM || options->search.shard.count > 1))
    return qs_fail(
        error, QS_ERROR_INPUT,
        "--best is for the search for an optimum, and goes with neither --queens nor --shard");
  qs_warn_of_problem(options, search->problem);
  qs_warn_of_idle_options(options, search->problem);
  if (!qs_plan_complete(plan, error))
    return FALSE;
  search->group = plan->group;
  qs_warn_of_symmetries(options, search->problem, plan->group);
  if (plan->search.stats && plan->search.engine->uses_sat) {
    g_autofree char *version = plan->sat.solver.backend->version(plan->backend_state);
    g_strlcpy(search->stats.solver_version, g_strdelimit(version, "\r\n", ' '),
              sizeof search->stats.solver_version);
  }
  return TRUE;
}

static void finish(QsSearch *search, gint64 began, GError **error) {
  search->stats.seconds = qs_seconds_since(began);
  qs_warn_of_idle_solver(search->options, &search->stats);
  if (error && g_error_matches(*error, QS_ERROR, QS_ERROR_TIME_LIMIT))
    qs_explain_time_limit(search->options, search->problem, &search->stats, error);
}

gboolean qs_search_enumerate_positions(QsSearch *search, QsPositionFunc *callback, gpointer data,
                                       GError **error) {
  const gint64 began = g_get_monotonic_time();
  search->stats = (QsStats){0};
  g_auto(QsPlan) plan = {0};
  const gboolean done = start(search, callback != NULL, &plan, error) &&
                        qs_plan_find_solutions(&plan, callback, data, &search->stats, error);
  finish(search, began, error);
  return done;
}

gboolean qs_pass_squares(const QsPosition *position, gpointer data) {
  const QsListener *listener = data;
  if (!position->by_bits)
    return listener->callback(position->squares, qs_position_length(position), listener->data);
  g_autoptr(GArray) variables = qs_position_true_variables(position);
  return listener->callback((const uint32_t *)(void *)variables->data, variables->len,
                            listener->data);
}

static gboolean enumerate(QsSearch *search, gboolean by_rows, QsListener listener, GError **error) {
  const QsGoal *goal = qs_problem_goal(search->problem, search->options->goal);
  if (qs_goal_has(goal, QS_ONE_QUEEN_A_ROW) != by_rows)
    return qs_fail(error, QS_ERROR_INPUT, "the solutions of %s are listed by %s",
                   qs_goal_mention(goal).text,
                   by_rows ? "qs_search_enumerate_squares" : "qs_search_enumerate");
  return qs_search_enumerate_positions(search, listener.callback ? qs_pass_squares : NULL,
                                       &listener, error);
}

gboolean qs_search_enumerate(QsSearch *search, QsBoardFunc *callback, gpointer data,
                             GError **error) {
  return enumerate(search, TRUE, (QsListener){callback, data}, error);
}

gboolean qs_search_enumerate_squares(QsSearch *search, QsSquaresFunc *callback, gpointer data,
                                     GError **error) {
  return enumerate(search, FALSE, (QsListener){callback, data}, error);
}

static gboolean may_seek_optimum(const QsSearch *search, GError **error) {
  const QsOptions *options = search->options;
  const QsGoal *goal = qs_problem_goal(search->problem, options->goal);
  if (goal->direction == QS_NO_OBJECTIVE && goal->is_of_file)
    return qs_fail(error, QS_ERROR_INPUT,
                   "the file has no objective, and so no optimum; in OPB, 'min:' gives one");
  if (goal->direction == QS_NO_OBJECTIVE) {
    g_autofree char *goals = qs_goals_taking(QS_AMK_OPTIONS);
    return qs_fail(error, QS_ERROR_INPUT, "--goal %s has no optimum: choose %s",
                   options->goal->choice.name, goals);
  }
  return options->queens == QS_AT_OPTIMUM ||
         qs_fail(error, QS_ERROR_INPUT,
                 "--queens does not go with the search for an optimum, which finds that number");
}

void qs_search_bounds(const QsSearch *search, gint64 *least, gint64 *most) {
  const QsBounds bounds = search->stats.bounds;
  const QsSystem *system = qs_problem_system(search->problem);
  const QsObjective *objective = system && search->stats.has_bounds ? system->objective : NULL;
  const gboolean is_reversed = objective && objective->scale < 0;
  *least = objective ? qs_objective_value(objective, is_reversed ? bounds.most : bounds.least)
                     : (gint64)bounds.least;
  *most = objective ? qs_objective_value(objective, is_reversed ? bounds.least : bounds.most)
                    : (gint64)bounds.most;
}

gboolean qs_search_optimum_value(QsSearch *search, gint64 *least, gint64 *most, GError **error) {
  const gint64 began = g_get_monotonic_time();
  search->stats = (QsStats){.bounds.most = G_MAXUINT32};
  g_auto(QsPlan) plan = {0};
  const gboolean done = may_seek_optimum(search, error) && start(search, FALSE, &plan, error) &&
                        qs_plan_find_optimum(&plan, &search->stats, error);
  finish(search, began, error);
  qs_search_bounds(search, least, most);
  return done;
}

gboolean qs_search_optimum(QsSearch *search, uint32_t *least, uint32_t *most, GError **error) {
  gint64 bounds[] = {0, G_MAXUINT32};
  const gboolean done =
      search->problem->file
          ? qs_fail(error, QS_ERROR_INPUT, "a file's optimum is found by qs_search_optimum_value")
          : qs_search_optimum_value(search, &bounds[0], &bounds[1], error);
  *least = (uint32_t)bounds[0];
  *most = (uint32_t)bounds[1];
  return done;
}

gboolean qs_search_may_count(const QsProblem *problem, GError **error) {
  return problem->size <= QS_MAX_COUNTED_SIZE || qs_problem_is_instance(problem) || problem->file ||
         qs_fail(error, QS_ERROR_TOO_LARGE,
                 "an empty board can be counted up to N=%d: the classic count outgrows 64 bits "
                 "after that, and the variants would take years",
                 QS_MAX_COUNTED_SIZE);
}

gboolean qs_search_count(QsSearch *search, guint64 *count, GError **error) {
  *count = 0;
  if (qs_goal_has(search->options->goal, QS_ONE_QUEEN_A_ROW) &&
      !qs_search_may_count(search->problem, error))
    return FALSE;
  const gboolean done = qs_search_enumerate_positions(search, NULL, NULL, error);
  *count = qs_search_found(search);
  return done;
}

void qs_search_on_progress(QsSearch *search, QsProgressFunc *callback, gpointer data) {
  search->progress = callback;
  search->progress_data = data;
}

char *qs_search_stage(const QsSearch *search) {
  const QsStats *stats = &search->stats;
  const QsGoal *goal = qs_problem_goal(search->problem, search->options->goal);
  const QsSystem *system = qs_problem_system(search->problem);
  g_autoptr(GString) text =
      g_string_new(stats->stage.is_restarted ? "started again with another seed" : "");
  if (goal->direction != QS_NO_OBJECTIVE && stats->stage.number > 0) {
    g_string_append(text, stats->stage.is_trial ? "trying " : "at ");
    if (system)
      g_string_append_printf(text, "an objective of %" G_GINT64_FORMAT,
                             qs_objective_value(system->objective, stats->stage.queens));
    else
      g_string_append_printf(text, "%" G_GUINT64_FORMAT " queens", stats->stage.queens);
  }
  gint64 least;
  gint64 most;
  qs_search_bounds(search, &least, &most);
  if (stats->has_bounds && least < most)
    g_string_append_printf(text, "; the optimum is %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT,
                           least, most);
  return text->len > 0 ? g_strdup(text->str) : NULL;
}

void qs_search_cancel(QsSearch *search) {
  search->stop.requested = TRUE;
}

guint64 qs_search_found(const QsSearch *search) {
  return qs_tally_boards(&search->stats.tally);
}
