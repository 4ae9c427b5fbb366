/* The functions of options.h that apply the options to a goal or a problem. */
#include "goal/goals.h"
#include "library/options.h"
#include "sat/picosat.h"

enum {
  MAX_QUEENS = QS_MAX_GOAL_SIZE * QS_MAX_GOAL_SIZE
};

char *qs_option_why_idle(const QsOption *option, const QsGoal *goal) {
  const QsOptionGroup group = option->traits & QS_ANY_GROUP;
  if (goal->is_of_file &&
      (option->traits & QS_ONLY_FOR_QUEENS || (group && !(goal->options & group))))
    return g_strdup("the file has the whole problem");
  if (goal->is_of_file && goal->direction == QS_NO_OBJECTIVE &&
      (g_str_equal(option->choice.name, "queens") || g_str_equal(option->choice.name, "best")))
    return g_strdup("it has no objective");
  if (!group || (goal->options & group))
    return NULL;
  g_autofree char *goals = qs_goals_taking(group);
  return g_strconcat("it is for --goal ", goals,
                     group == QS_AMO_OPTIONS ? "; --amk chooses how queens are counted" : "", NULL);
}

gboolean qs_option_suits_goal(const QsOption *option, const QsGoal *goal, GError **error) {
  g_autofree char *reason = qs_option_why_idle(option, goal);
  return !reason || qs_fail(error, QS_ERROR_INPUT, "--%s does not go with %s: %s",
                            option->choice.name, qs_goal_mention(goal).text, reason);
}

gboolean qs_options_suit_goal(const QsOptions *options, const QsGoal *goal, GError **error) {
  const QsOption *option;
  for (size_t i = 0; (option = (const QsOption *)qs_search_options(i)); i++)
    if (g_hash_table_contains(options->chosen, option) &&
        !(option->traits & QS_SERVES_SCRIPTS &&
          qs_encoding_has_own_constraints(&options->encoding)) &&
        !qs_option_suits_goal(option, goal, error))
      return FALSE;
  if (!qs_goal_accepts_model(goal, options->encoding.model, error))
    return FALSE;
  return goal->is_of_file || options->queens == QS_AT_OPTIMUM || options->queens <= MAX_QUEENS ||
         qs_fail(error, QS_ERROR_INPUT,
                 "--queens: expected a number from 0 to %d, not %" G_GINT64_FORMAT, MAX_QUEENS,
                 (gint64)options->queens);
}

/* In the terms of a query. */
static guint64 wanted_queens(const QsOptions *options, const QsProblem *problem) {
  const QsSystem *system = qs_problem_system(problem);
  return system && system->objective && options->queens != QS_AT_OPTIMUM
             ? qs_objective_cost(system->objective, (gint64)options->queens)
             : options->queens;
}

QsExport qs_options_export(const QsOptions *options, const QsProblem *problem) {
  return (QsExport){.goal = qs_problem_goal(problem, options->goal),
                    .problem = problem,
                    .format = &qs_format_cnf,
                    .encoding = options->encoding,
                    .queens = wanted_queens(options, problem),
                    .budget = qs_options_export_budget(options)};
}

QsPlan qs_options_plan(const QsOptions *options, const QsProblem *problem) {
  return (QsPlan){.goal = qs_problem_goal(problem, options->goal),
                  .problem = problem,
                  .queens = wanted_queens(options, problem),
                  .encoding = options->encoding,
                  .search = options->search,
                  .sat = options->sat,
                  .counter = options->counter,
                  .memory = qs_limits_memory(&options->limits),
                  .threads = qs_limits_threads(&options->limits)};
}

/* Streaming takes almost no memory, so by default the room is what a solver could use here. */
QsMemoryBudget qs_options_export_budget(const QsOptions *options) {
  const QsLimits *limits = &options->limits;
  const gboolean is_streamed = options->encoding.shuffle == QS_NO_SHUFFLE;
  const guint64 for_solver = limits->bytes ? limits->bytes : qs_installed_memory();
  return (QsMemoryBudget){.footprint = qs_picosat_footprint,
                          .bytes = is_streamed ? for_solver : qs_limits_memory(limits).bytes};
}
