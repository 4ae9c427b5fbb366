#include "experiments/report/notes.h"

#include "experiments/report/wording.h"
#include "experiments/run/evidence.h"
#include "experiments/run/outputs.h"
#include "experiments/run/tools.h"

enum {
  MAX_LISTED = 20
};

static void disagree(QsAnalysis *analysis, const char *start, const char *rest) {
  if (analysis->disagreements->len < MAX_LISTED)
    qs_say(analysis->disagreements, "%s%s%s", start, *rest ? ": " : "", rest);
  else if (analysis->disagreements->len == MAX_LISTED)
    qs_say(analysis->disagreements, "and more; see results.csv");
}

static void compare_answers(QsAnalysis *analysis) {
  g_autoptr(GPtrArray) disputes = qs_results_cross_check(analysis->all_results);
  for (guint i = 0; i < disputes->len; i++)
    disagree(analysis, disputes->pdata[i], "");
  for (guint i = 0; i < analysis->all_results->len; i++) {
    const QsResult *result = analysis->all_results->pdata[i];
    if (qs_result_has_status(result, QS_STATUS_WRONG))
      disagree(analysis, result->fields[QS_FIELD_COMMAND], result->fields[QS_FIELD_MESSAGE]);
  }
}

static void separate_scripts(QsAnalysis *analysis) {
  g_autoptr(GPtrArray) mixed = qs_results_separate_scripts(analysis->all_results);
  for (guint i = 0; i < mixed->len; i++)
    qs_say(analysis->warnings,
           "%s did not print the same in all runs. Each version has a row of its own.",
           (char *)mixed->pdata[i]);
}

/* A runner never mixes two versions of a tool, but copying folders together can. */
static void note_mixed_tools(QsAnalysis *analysis) {
  g_autoptr(GHashTable) lists = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) noted = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < analysis->all_results->len; i++) {
    const QsResult *result = analysis->all_results->pdata[i];
    if (!g_hash_table_add(lists, (gpointer)result->fields[QS_FIELD_TOOLS]))
      continue;
    g_auto(GStrv) tools = qs_tools_split(result->fields[QS_FIELD_TOOLS]);
    for (char **entry = tools; *entry && g_hash_table_size(noted) < MAX_LISTED; entry++) {
      const char *name = qs_tool_name(*entry);
      const gboolean is_another_version =
          g_hash_table_add(entries, g_strdup(*entry)) && !g_hash_table_add(names, g_strdup(name));
      if (is_another_version && g_hash_table_add(noted, g_strdup(name)))
        qs_say(analysis->notes, "Mixed tools: %s was not the same in all runs.", name);
    }
  }
}

static void note_trouble(QsAnalysis *analysis, const GPtrArray *damaged) {
  g_autoptr(GPtrArray) conditions = g_ptr_array_new_with_free_func(g_free);
  double planned = 0;
  guint crashes = 0;
  guint killed = 0;
  for (guint i = 0; i < analysis->all_results->len; i++) {
    const QsResult *result = analysis->all_results->pdata[i];
    g_autofree char *text = qs_result_conditions(result);
    if (conditions->len < MAX_LISTED &&
        !g_ptr_array_find_with_equal_func(conditions, text, g_str_equal, NULL))
      g_ptr_array_add(conditions, g_steal_pointer(&text));
    planned = MAX(planned, qs_result_number(result, QS_FIELD_PLANNED_RUNS));
    if (qs_result_was_killed(result))
      killed++;
    else if (qs_result_has_status(result, QS_STATUS_CRASHED) && crashes++ == 0)
      qs_say(analysis->notes, "The first crash: %s: %s", result->fields[QS_FIELD_COMMAND],
             result->fields[QS_FIELD_MESSAGE]);
  }
  if (killed > 0)
    qs_say(analysis->notes,
           "Of the crashes, %u came by a signal from outside; running the "
           "study again redoes those.",
           killed);
  for (guint i = 0; conditions->len > 1 && i < conditions->len; i++)
    qs_say(analysis->notes, "Mixed conditions: some runs had %s.", (char *)conditions->pdata[i]);
  for (guint i = 0; i < MIN(damaged->len, MAX_LISTED); i++)
    qs_say(analysis->notes, "%s is damaged; running the study again redoes it.",
           (char *)damaged->pdata[i]);
  if (damaged->len > MAX_LISTED)
    qs_say(analysis->notes, "So are %u more files.", damaged->len - MAX_LISTED);
  if (planned > analysis->all_results->len)
    qs_say(analysis->notes, "Unfinished: %u of %.0f runs have a result.",
           analysis->all_results->len, planned);
}

void qs_analysis_check_folder(QsAnalysis *analysis, const GPtrArray *damaged) {
  separate_scripts(analysis);
  compare_answers(analysis);
  note_trouble(analysis, damaged);
  note_mixed_tools(analysis);
}
