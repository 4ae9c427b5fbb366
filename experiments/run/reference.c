#include "experiments/run/reference.h"

#include "library/search.h"
#include "solve/planner.h"

/* A direct search if one serves, and otherwise the hybrid, which is then PicoSAT. */
static gboolean choose_engine(QsExecution *execution, GError **error) {
  if (!qs_options_set(execution->options, "engine", "dfs", error))
    return FALSE;
  QsPlan plan = qs_options_plan(execution->options, qs_execution_problem(execution));
  return qs_plan_choose_routes(&plan, NULL) ||
         qs_options_set(execution->options, "engine", "hybrid", error);
}

gboolean qs_reference_prepare(QsExecution *execution, GError **error) {
  QsOptions *options = execution->options;
  const GPtrArray *chosen = execution->result->options;
  for (guint i = 0; i < chosen->len; i += 2)
    if (qs_options_shape_problem(chosen->pdata[i]) &&
        qs_run_takes_option(execution->run, chosen->pdata[i]))
      qs_options_set(options, chosen->pdata[i], chosen->pdata[i + 1], NULL);
  if (execution->study->spec->task->yield == QS_YIELDS_NOTHING)
    return TRUE;
  const gboolean unique = execution->study->spec->task->unique;
  return qs_options_set(options, "threads", "1", error) &&
         qs_options_set(options, "limit", "1", error) &&
         qs_options_set(options, "time-limit", G_STRINGIFY(QS_DFS_SECONDS), error) &&
         qs_options_set(options, "unique", unique ? "yes" : "no", error) &&
         (execution->file || qs_problem_load(&execution->board, execution->commands.problem,
                                             options->problem, error)) &&
         choose_engine(execution, error);
}

static gboolean ignore(G_GNUC_UNUSED const QsPosition *position, G_GNUC_UNUSED gpointer data) {
  return TRUE;
}

/* What the search has found out. */
typedef struct {
  char answer[24];    /* "" if it took too long */
  gint64 least, most; /* any answer that is a number lies between these */
} Finding;

static Finding ask_dfs(const QsExecution *execution) {
  g_autoptr(QsSearch) search = qs_search_new(qs_execution_problem(execution), execution->options);
  search->stop.parent = execution->study->stop;
  Finding finding = {.least = G_MININT64, .most = G_MAXINT64};
  if (qs_execution_yield(execution) == QS_YIELDS_COUNT) {
    guint64 count;
    if (qs_search_count(search, &count, NULL))
      g_snprintf(finding.answer, sizeof finding.answer, "%" G_GUINT64_FORMAT, count);
    finding.least = (gint64)MIN(count, G_MAXINT64);
  } else if (qs_execution_yield(execution) == QS_YIELDS_OPTIMUM) {
    gint64 least;
    gint64 most;
    if (qs_search_optimum_value(search, &least, &most, NULL))
      g_snprintf(finding.answer, sizeof finding.answer,
                 least == most ? "%" G_GINT64_FORMAT : "UNSAT", least);
    if (search->stats.has_bounds) {
      finding.least = least;
      finding.most = most;
    }
  } else if (qs_search_enumerate_positions(search, ignore, NULL, NULL)) {
    g_strlcpy(finding.answer, qs_search_found(search) > 0 ? "SAT" : "UNSAT", sizeof finding.answer);
  }
  return finding;
}

/* What the search found that rules an answer out, or NULL. */
static char *objection(const Finding *finding, const char *answer) {
  if (*finding->answer)
    return g_str_equal(finding->answer, answer) ? NULL : g_strdup(finding->answer);
  char *end;
  const gint64 number = g_ascii_strtoll(answer, &end, 10);
  if (end == answer || (number >= finding->least && number <= finding->most))
    return NULL;
  return number < finding->least ? g_strdup_printf("at least %" G_GINT64_FORMAT, finding->least)
                                 : g_strdup_printf("at most %" G_GINT64_FORMAT, finding->most);
}

static const Finding *consult(QsExecution *execution) {
  QsStudy *study = execution->study;
  QsResult *result = execution->result;
  g_autofree char *board = qs_result_board(result);
  g_autofree char *key =
      g_strdup_printf("%s\n%" G_GUINT64_FORMAT, board, execution->options->queens);
  pthread_mutex_lock(&study->dfs_lock);
  if (!g_hash_table_contains(study->dfs_answers, key)) {
    const Finding found = ask_dfs(execution);
    g_hash_table_insert(study->dfs_answers, g_strdup(key), g_memdup2(&found, sizeof found));
  }
  const Finding *finding = g_hash_table_lookup(study->dfs_answers, key);
  pthread_mutex_unlock(&study->dfs_lock);
  result->fields[QS_FIELD_DFS_ANSWER] = finding->answer;
  return finding;
}

void qs_record_reference(QsExecution *execution) {
  consult(execution);
}

gboolean qs_agrees_with_reference(QsExecution *execution, GError **error) {
  const QsResult *result = execution->result;
  g_autofree char *found = objection(consult(execution), result->fields[QS_FIELD_ANSWER]);
  return !found || qs_fail(error, QS_ERROR_WRONG, "answered %s, but %s finds %s",
                           result->fields[QS_FIELD_ANSWER],
                           qs_result_is_placing(result) ? "DFS" : "a second search", found);
}
