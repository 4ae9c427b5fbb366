#include "experiments/run/reference.h"

#include "library/search.h"
#include "solve/planner.h"

/* A direct search if one serves, and otherwise the hybrid, which is then PicoSAT. */
static gboolean choose_engine(QsExecution *execution, GError **error) {
  if (!qs_options_set(execution->options, "engine", "dfs", error))
    return FALSE;
  QsPlan plan = qs_options_plan(execution->options, &execution->problem);
  return qs_plan_choose_routes(&plan, NULL) ||
         qs_options_set(execution->options, "engine", "hybrid", error);
}

gboolean qs_reference_prepare(QsExecution *execution, GError **error) {
  QsOptions *options = execution->options;
  const GPtrArray *chosen = execution->result->options;
  for (guint i = 0; i < chosen->len; i += 2)
    if (qs_options_shape_problem(chosen->pdata[i]))
      qs_options_set(options, chosen->pdata[i], chosen->pdata[i + 1], NULL);
  const gboolean unique = execution->study->spec->task->unique;
  return qs_options_set(options, "threads", "1", error) &&
         qs_options_set(options, "limit", "1", error) &&
         qs_options_set(options, "time-limit", G_STRINGIFY(QS_DFS_SECONDS), error) &&
         qs_options_set(options, "unique", unique ? "yes" : "no", error) &&
         qs_problem_load(&execution->problem, execution->commands.problem, options->problem,
                         error) &&
         choose_engine(execution, error);
}

static gboolean ignore(G_GNUC_UNUSED const QsPosition *position, G_GNUC_UNUSED gpointer data) {
  return TRUE;
}

/* "" if DFS takes too long. */
static char *ask_dfs(const QsExecution *execution) {
  g_autoptr(QsSearch) search = qs_search_new(&execution->problem, execution->options);
  search->stop.parent = execution->study->stop;
  guint64 count;
  uint32_t least;
  uint32_t most;
  if (qs_execution_yield(execution) == QS_YIELDS_COUNT)
    return qs_search_count(search, &count, NULL) ? g_strdup_printf("%" G_GUINT64_FORMAT, count)
                                                 : g_strdup("");
  if (qs_execution_yield(execution) == QS_YIELDS_OPTIMUM) {
    if (!qs_search_optimum(search, &least, &most, NULL))
      return g_strdup("");
    return least == most ? g_strdup_printf("%u", least) : g_strdup("UNSAT");
  }
  if (!qs_search_enumerate_positions(search, ignore, NULL, NULL))
    return g_strdup("");
  return g_strdup(qs_search_found(search) > 0 ? "SAT" : "UNSAT");
}

gboolean qs_agrees_with_reference(QsExecution *execution, GError **error) {
  QsStudy *study = execution->study;
  QsResult *result = execution->result;
  const QsOptions *options = execution->options;
  g_autofree char *key = g_strdup_printf(
      "%s %s %" G_GUINT64_FORMAT " %s %" G_GUINT64_FORMAT,
      result->fields[QS_FIELD_PROBLEM_IDENTITY], options->problem.variant->choice.name,
      options->problem.first_diagonals, options->goal->choice.name, options->queens);
  pthread_mutex_lock(&study->dfs_lock);
  if (!g_hash_table_contains(study->dfs_answers, key))
    g_hash_table_insert(study->dfs_answers, g_strdup(key), ask_dfs(execution));
  const char *expected = g_hash_table_lookup(study->dfs_answers, key);
  pthread_mutex_unlock(&study->dfs_lock);
  result->fields[QS_FIELD_DFS_ANSWER] = expected;
  return !*expected || g_str_equal(expected, result->fields[QS_FIELD_ANSWER]) ||
         qs_fail(error, QS_ERROR_WRONG, "answered %s, but %s finds %s",
                 result->fields[QS_FIELD_ANSWER],
                 options->goal->direction == QS_NO_OBJECTIVE ? "DFS" : "a second search", expected);
}
