#include "experiments/spec/goals.h"

#include "experiments/spec/paths.h"
#include "goal/file.h"
#include "library/search.h"
#include "solve/planner.h"

typedef struct {
  const QsSpec *spec;
  const QsSection *section;
  QsOptions *options;
  const QsGoal *goal;
  const char *key; /* the one to blame for a failure */
} Trial;

gboolean qs_loader_names_goal(const QsLoader *loader) {
  g_auto(GStrv) groups = g_key_file_get_groups(loader->file.keys, NULL);
  for (char **group = groups; *group; group++)
    if (g_key_file_has_key(loader->file.keys, *group, "goal", NULL))
      return TRUE;
  return FALSE;
}

static gboolean has_only_scripts(const QsSection *section, const char *option) {
  g_auto(GStrv) values = qs_section_values(section, option);
  for (char **value = values; *value; value++)
    if (!g_str_has_prefix(*value, "exec:"))
      return FALSE;
  return *values != NULL;
}

static gboolean check_idle_options(Trial *trial, GError **error) {
  for (guint i = 0; i < trial->section->axes->len; i++) {
    trial->key = ((const QsAxis *)trial->section->axes->pdata[i])->option;
    const QsOption *option = (const QsOption *)qs_choice_lookup(qs_search_options, trial->key);
    if (option->traits & QS_SERVES_SCRIPTS &&
        (has_only_scripts(trial->section, "model") || has_only_scripts(trial->section, "symmetry")))
      continue;
    g_autofree char *reason = qs_option_why_idle(option, trial->goal);
    if (reason && trial->goal->is_of_file)
      return qs_fail(error, QS_ERROR_INPUT, "%s does not go with it: %s", trial->key, reason);
    if (reason)
      return qs_fail(error, QS_ERROR_INPUT, "%s does not go with goal=%s: %s", trial->key,
                     trial->goal->choice.name, reason);
  }
  return TRUE;
}

/* Names the part of a row that cannot do without a number of queens; or NULL. */
static char *user_of_queens(const QsProgram *program, QsYield yield) {
  if (!program)
    return yield == QS_YIELDS_NOTHING ? g_strdup("writing the formula") : NULL;
  if (program->formula && !program->formula->format->valuation)
    return g_strdup_printf("{%s}", program->formula->format->choice.name);
  return qs_program_takes(program, QS_FOR_QUEENS) ? g_strdup("{queens}") : NULL;
}

static gboolean check_queens(Trial *trial, GError **error) {
  const QsProgram *program = trial->section->program;
  const QsYield yield = trial->spec->task->yield;
  g_auto(GStrv) values = qs_section_values(trial->section, "queens");
  trial->key = "queens";
  if (yield == QS_YIELDS_OPTIMUM && (values[1] || !g_str_equal(*values, "none")))
    return qs_fail(error, QS_ERROR_INPUT, "the task optimum finds queens, and does not take it");
  trial->key = "command";
  g_autofree char *user = user_of_queens(program, yield);
  if (!user)
    return TRUE;
  if (yield == QS_YIELDS_OPTIMUM)
    return qs_fail(error, QS_ERROR_INPUT,
                   "%s is for one number of queens, and so not for the task optimum; use {opb}, "
                   "{wcnf} or {lp}, or else task=first with queens=K",
                   user);
  g_autofree char *goal = g_strconcat("goal=", trial->goal->choice.name, NULL);
  return !g_strv_contains((const char *const *)values, "none") ||
         qs_fail(error, QS_ERROR_INPUT, "with %s, %s needs queens=K",
                 trial->goal->is_of_file ? "an objective" : goal, user);
}

/* The goal asks only for a problem's size, and whether it has placed queens. */
static gboolean check_problems(const Trial *trial, uint32_t *largest, GError **error) {
  for (guint i = 0; i < trial->spec->problems->len; i++) {
    const QsStudyProblem *listed = trial->spec->problems->pdata[i];
    QsProblem outline = qs_problem_plain(listed->size);
    outline.placed_count = listed->has_placed_queens ? 1 : 0;
    if (!qs_goal_accepts(trial->goal, &outline, error)) {
      g_prefix_error(error, "problem %s: ", listed->name);
      return FALSE;
    }
    *largest = MAX(*largest, listed->size);
  }
  return TRUE;
}

static gboolean has_route(const QsOptions *options, QsProblem problem, GError **error) {
  problem.variant = options->problem.variant;
  QsPlan plan = qs_options_plan(options, &problem);
  return qs_plan_choose_routes(&plan, error);
}

/* Tries each combination of the options that limit routes, from the one at `index` on. */
static gboolean check_routes(Trial *trial, size_t index, QsProblem problem, GError **error) {
  const QsOption *option = (const QsOption *)qs_search_options(index);
  if (!option)
    return TRUE;
  if (!(option->traits & QS_LIMITS_ROUTES))
    return check_routes(trial, index + 1, problem, error);
  const char *name = option->choice.name;
  g_auto(GStrv) values = qs_section_values(trial->section, name);
  for (char **value = values; *value; value++) {
    trial->key = name;
    g_autofree char *resolved = qs_resolve_value(trial->spec->folder, *value);
    if (!qs_options_set(trial->options, name, resolved, error) ||
        !has_route(trial->options, problem, error) ||
        !check_routes(trial, index + 1, problem, error))
      return FALSE;
  }
  return qs_options_set(trial->options, name, NULL, error) &&
         (*values || check_routes(trial, index + 1, problem, error));
}

static gboolean check_without_objective(Trial *trial, GError **error) {
  const QsSpec *spec = trial->spec;
  const QsProgram *program = trial->section->program;
  trial->key = "goal";
  g_autofree char *others = qs_goals_taking(QS_AMK_OPTIONS);
  if (spec->task->yield == QS_YIELDS_OPTIMUM)
    return qs_fail(error, QS_ERROR_INPUT, "the task optimum needs goal=%s", others);
  for (guint i = 0; spec->task->yield == QS_YIELDS_COUNT && i < spec->problems->len; i++) {
    const QsStudyProblem *listed = spec->problems->pdata[i];
    const QsProblem board = qs_problem_plain(listed->size);
    if (!listed->is_instance && !listed->outline && !qs_search_may_count(&board, error))
      return FALSE;
  }
  trial->key = "command";
  return !program || !qs_program_takes(program, QS_FOR_QUEENS) ||
         qs_fail(error, QS_ERROR_INPUT, "{queens} needs a goal other than place");
}

static gboolean check_goal(Trial *trial, GError **error) {
  if (trial->goal->direction == QS_NO_OBJECTIVE)
    return check_without_objective(trial, error) && check_idle_options(trial, error);
  uint32_t largest = 1;
  trial->key = "goal";
  return check_problems(trial, &largest, error) && check_idle_options(trial, error) &&
         check_queens(trial, error) && check_routes(trial, 0, qs_problem_plain(largest), error);
}

/* What a file lacks of all that a command can ask for. */
static const char *lacking_placeholder(const QsProgram *program, const QsStudyProblem *listed) {
  if (qs_program_takes(program, QS_FOR_N) && listed->size == 0)
    return "{n} needs a square board";
  if (qs_program_takes(program, QS_FOR_QUEENS) && !qs_problem_system(listed->outline)->objective)
    return "{queens} needs an objective";
  return qs_program_takes(program, QS_FOR_GOAL) ? "{goal} needs a board of queens" : NULL;
}

static gboolean check_file(Trial *trial, const QsStudyProblem *listed, GError **error) {
  const QsSystem *system = qs_problem_system(listed->outline);
  const QsProgram *program = trial->section->program;
  trial->key = "task";
  if (trial->spec->task->yield == QS_YIELDS_OPTIMUM && !system->objective)
    return qs_fail(error, QS_ERROR_INPUT, "it has no objective, and so no optimum");
  if (trial->spec->task->unique && !system->board.rows)
    return qs_fail(error, QS_ERROR_INPUT, "it has no comment 'board', and so no classes");
  trial->key = "command";
  const char *lack = program ? lacking_placeholder(program, listed) : NULL;
  if (lack)
    return qs_fail(error, QS_ERROR_INPUT, "%s", lack);
  return check_idle_options(trial, error) && (!system->objective || check_queens(trial, error)) &&
         check_routes(trial, 0, *listed->outline, error);
}

/* A row has its keys from three places. Where none has the key, the task is what asks for it. */
static gboolean locate(const QsKeyFile *file, const char *group, const char *key, GError **error) {
  const char *const groups[] = {group, "vary", "fixed"};
  for (size_t i = 0; i < G_N_ELEMENTS(groups); i++)
    if (g_key_file_has_key(file->keys, groups[i], key, NULL))
      return qs_key_file_locate(file, groups[i], key, error);
  return qs_key_file_locate(file, "experiment", "task", error);
}

gboolean qs_loader_check_goals(const QsLoader *loader, const char *group, const QsSection *section,
                               GError **error) {
  g_autoptr(QsOptions) options = qs_options_new();
  Trial trial = {.spec = loader->spec, .section = section, .options = options};
  gboolean has_queens = FALSE;
  for (guint i = 0; i < loader->spec->problems->len; i++) {
    const QsStudyProblem *listed = loader->spec->problems->pdata[i];
    has_queens |= !listed->outline;
    if (!listed->outline)
      continue;
    trial.goal = qs_problem_goal(listed->outline, NULL);
    if (!check_file(&trial, listed, error)) {
      g_prefix_error(error, "problem %s: ", listed->name);
      return locate(&loader->file, group, trial.key, error);
    }
  }
  g_auto(GStrv) goals = qs_section_values(section, "goal");
  for (char **goal = goals; has_queens && *goal; goal++) {
    trial.key = "goal";
    const gboolean is_known = qs_options_set(options, "goal", *goal, error);
    trial.goal = options->goal;
    if (!is_known || !check_goal(&trial, error))
      return locate(&loader->file, group, trial.key, error);
  }
  return TRUE;
}
