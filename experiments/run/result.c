#include "experiments/run/result.h"

#include "base/words.h"
#include "goal/goals.h"
#include "library/options.h"

#include <errno.h>
#include <glib/gstdio.h>

enum {
  RESULT_VERSION = 1,
  MAX_RESULT_BYTES = 1 << 20
};
#define SUFFIX ".result"

const char *qs_field_name(QsField field) {
  static const char *const names[QS_FIELD_COUNT] = {
      [QS_FIELD_RUN] = "run",
      [QS_FIELD_STUDY] = "study",
      [QS_FIELD_TASK] = "task",
      [QS_FIELD_PROBLEM] = "problem",
      [QS_FIELD_N] = "n",
      [QS_FIELD_SEED] = "seed",
      [QS_FIELD_STATUS] = "status",
      [QS_FIELD_ANSWER] = "answer",
      [QS_FIELD_DFS_ANSWER] = "dfs-answer",
      [QS_FIELD_VARIABLES] = "variables",
      [QS_FIELD_CLAUSES] = "clauses",
      [QS_FIELD_LITERALS] = "literals",
      [QS_FIELD_ENCODE_SECONDS] = "encode-seconds",
      [QS_FIELD_SOLVE_SECONDS] = "solve-seconds",
      [QS_FIELD_DECISIONS] = "decisions",
      [QS_FIELD_PROPAGATIONS] = "propagations",
      [QS_FIELD_CONFLICTS] = "conflicts",
      [QS_FIELD_SOLVER_VERSION] = "solver-version",
      [QS_FIELD_PEAK_BYTES] = "peak-bytes",
      [QS_FIELD_WALL_SECONDS] = "wall-seconds",
      [QS_FIELD_CPU_SECONDS] = "cpu-seconds",
      [QS_FIELD_TIME_LIMIT] = "time-limit",
      [QS_FIELD_MEMORY_LIMIT] = "memory-limit",
      [QS_FIELD_BUILD] = "build",
      [QS_FIELD_MACHINE] = "machine",
      [QS_FIELD_FINISHED] = "finished",
      [QS_FIELD_PLANNED_RUNS] = "planned-runs",
      [QS_FIELD_PROBLEM_IDENTITY] = "problem-identity",
      [QS_FIELD_MESSAGE] = "message",
      [QS_FIELD_COMMAND] = "command",
      [QS_FIELD_CONFIGURATION] = "configuration",
      [QS_FIELD_PROGRAM] = "program",
      [QS_FIELD_TOOLS] = "tools",
      [QS_FIELD_SCRIPT_CALLS] = "script-calls",
      [QS_FIELD_SCRIPT_SECONDS] = "script-seconds",
      [QS_FIELD_AUDIT_SECONDS] = "audit-seconds",
      [QS_FIELD_FORMULA_DIGEST] = "formula-digest",
      [QS_FIELD_OPEN_ROWS] = "open-rows",
      [QS_FIELD_LARGEST_CUBE_ROWS] = "largest-cube-rows",
      [QS_FIELD_BOARDS_SAT] = "boards-sat",
      [QS_FIELD_BOARDS_DFS] = "boards-dfs",
      [QS_FIELD_CUBES_DFS] = "cubes-dfs",
      [QS_FIELD_ORDER_SEED] = "order-seed",
      [QS_FIELD_OPTIMUM_AT_LEAST] = "optimum-at-least",
      [QS_FIELD_OPTIMUM_AT_MOST] = "optimum-at-most",
      [QS_FIELD_BOARDS] = "boards",
      [QS_FIELD_REFEREE_SECONDS] = "referee-seconds",
      [QS_FIELD_OFF_CLOCK_SECONDS] = "off-clock-seconds",
      [QS_FIELD_SCRIPT_OUTPUTS] = "script-outputs",
      [QS_FIELD_OBJECTIVE] = "objective",
  };
  return names[field];
}

gboolean qs_field_is_statistic(QsField field) {
  return (field >= QS_FIELD_VARIABLES && field <= QS_FIELD_PEAK_BYTES) ||
         (field >= QS_FIELD_SCRIPT_CALLS && field <= QS_FIELD_CUBES_DFS) ||
         (field >= QS_FIELD_OPTIMUM_AT_LEAST && field <= QS_FIELD_REFEREE_SECONDS);
}

QsResult *qs_result_new(GStringChunk *strings) {
  QsResult *result = g_new0(QsResult, 1);
  for (QsField field = 0; field < QS_FIELD_COUNT; field++)
    result->fields[field] = "";
  result->options = g_ptr_array_new();
  result->strings = strings;
  return result;
}

void qs_result_free(QsResult *result) {
  g_ptr_array_unref(result->options);
  g_free(result);
}

static char *keep(QsResult *result, const char *text) {
  g_autofree char *valid = g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
  /* Most values recur in every result. One copy of each stays in the processor's cache. */
  return g_string_chunk_insert_const(result->strings, valid ? valid : text);
}

void qs_result_set(QsResult *result, QsField field, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  result->fields[field] = keep(result, text);
}

void qs_result_add_option(QsResult *result, const char *name, const char *value) {
  g_ptr_array_add(result->options, keep(result, name));
  g_ptr_array_add(result->options, keep(result, value));
  result->has_problem_option |= qs_options_shape_problem(name);
}

const char *qs_result_option(const QsResult *result, const char *name) {
  for (guint i = 0; i < result->options->len; i += 2)
    if (g_str_equal(result->options->pdata[i], name))
      return result->options->pdata[i + 1];
  return NULL;
}

gboolean qs_result_is_placing(const QsResult *result) {
  const char *goal = qs_result_option(result, "goal");
  return !*result->fields[QS_FIELD_OBJECTIVE] && (!goal || g_str_equal(goal, "place"));
}

double qs_result_number(const QsResult *result, QsField field) {
  const double number = g_ascii_strtod(result->fields[field], NULL);
  return number >= 0 && number < 1e30 ? number : 0;
}

gboolean qs_result_has_status(const QsResult *result, const char *status) {
  return g_str_equal(result->fields[QS_FIELD_STATUS], status);
}

/* Takes over `start`, and adds the options of one kind that are not at their defaults, less queens.
 */
static char *with_options(GString *start, const QsResult *result, gboolean of_problem) {
  for (guint i = 0; i < result->options->len; i += 2) {
    const char *name = result->options->pdata[i];
    const char *value = result->options->pdata[i + 1];
    if (qs_options_shape_problem(name) == of_problem && !g_str_equal(name, "queens") &&
        g_strcmp0(value, qs_options_default(name)) != 0)
      g_string_append_printf(start, "\n%s=%s", name, value);
  }
  return g_string_free(start, FALSE);
}

char *qs_result_board(const QsResult *result) {
  const char *identity = result->fields[QS_FIELD_PROBLEM_IDENTITY];
  const char *board = *identity ? identity : result->fields[QS_FIELD_PROBLEM];
  return result->has_problem_option ? with_options(g_string_new(board), result, TRUE)
                                    : g_strdup(board);
}

const QsGoal *qs_result_goal(const QsResult *result) {
  if (*result->fields[QS_FIELD_OBJECTIVE])
    return NULL;
  const char *name = qs_result_option(result, "goal");
  return (const QsGoal *)qs_choice_lookup(qs_goals, name ? name : qs_options_default("goal"));
}

QsDirection qs_result_direction(const QsResult *result) {
  const QsGoal *goal = qs_result_goal(result);
  const char *objective = result->fields[QS_FIELD_OBJECTIVE];
  return goal                            ? goal->direction
         : g_str_equal(objective, "min") ? QS_MINIMISE
         : g_str_equal(objective, "max") ? QS_MAXIMISE
                                         : QS_NO_OBJECTIVE;
}

char *qs_result_row(const QsResult *result) {
  return with_options(g_string_new(result->fields[QS_FIELD_CONFIGURATION]), result, FALSE);
}

gboolean qs_result_has_users_code(const QsResult *result) {
  for (guint i = 1; i < result->options->len; i += 2) {
    const char *value = result->options->pdata[i];
    if (g_str_has_prefix(value, "exec:") || g_str_has_prefix(value, "plugin:") ||
        g_str_has_prefix(value, "ipasir:"))
      return TRUE;
  }
  return FALSE;
}

/* The messages are those of qs_process_describe, and of a run that caught the signal. A wrapper
 * script whose solver is killed exits with 128 plus the signal's number. */
gboolean qs_result_was_killed(const QsResult *result) {
  return qs_result_has_status(result, QS_STATUS_CRASHED) &&
         g_regex_match_simple("^interrupted|^(solver '.*' )?"
                              "(crashed \\((Hangup|Interrupt|Killed|Terminated)\\)|"
                              "exited with status (129|130|137|143)\\b)",
                              result->fields[QS_FIELD_MESSAGE], 0, 0);
}

char *qs_result_conditions(const QsResult *result) {
  const char *const *fields = result->fields;
  return g_strdup_printf("task %s, time limit %s s, memory limit %s, build %s",
                         fields[QS_FIELD_TASK], fields[QS_FIELD_TIME_LIMIT],
                         fields[QS_FIELD_MEMORY_LIMIT], fields[QS_FIELD_BUILD]);
}

/* A result without the fields for bounds may have them in its message. */
static void recover_bounds(QsResult *result) {
  static const char start[] = "partial result, the optimum is at least ";
  const char *message = result->fields[QS_FIELD_MESSAGE];
  if (*result->fields[QS_FIELD_OPTIMUM_AT_LEAST] || !g_str_has_prefix(message, start))
    return;
  g_auto(GStrv) words = g_strsplit_set(message + strlen(start), " :", 6);
  if (g_strv_length(words) < 5)
    return;
  result->fields[QS_FIELD_OPTIMUM_AT_LEAST] = keep(result, words[0]);
  result->fields[QS_FIELD_OPTIMUM_AT_MOST] = keep(result, words[4]);
}

QsResult *qs_result_parse(const char *text, gsize length, GStringChunk *strings, GError **error) {
  g_autoptr(GKeyFile) file = g_key_file_new();
  const gboolean loaded = g_utf8_validate_len(text, length, NULL) &&
                          g_key_file_load_from_data(file, text, length, G_KEY_FILE_NONE, NULL);
  const int version = loaded ? g_key_file_get_integer(file, "result", "version", NULL) : 0;
  if (version > RESULT_VERSION) {
    qs_fail(error, QS_ERROR_INPUT, "result format %d is from a later version of queensat", version);
    return NULL;
  }
  g_autoptr(QsResult) result = qs_result_new(strings);
  for (QsField field = 0; version > 0 && field < QS_FIELD_COUNT; field++) {
    g_autofree char *value = g_key_file_get_string(file, "result", qs_field_name(field), NULL);
    if (value)
      result->fields[field] = keep(result, value);
  }
  recover_bounds(result);
  g_auto(GStrv) names = g_key_file_get_keys(file, "options", NULL, NULL);
  for (char **name = names; name && *name; name++) {
    g_autofree char *value = g_key_file_get_string(file, "options", *name, NULL);
    qs_result_add_option(result, *name, value ? value : "");
  }
  if (*result->fields[QS_FIELD_RUN] && *result->fields[QS_FIELD_STATUS] &&
      g_key_file_has_group(file, "end"))
    return g_steal_pointer(&result);
  qs_fail(error, QS_ERROR_IO, "not a whole result");
  return NULL;
}

/* The conditions and the tools are part of the name, so that copying never replaces one kind with
 * another. */
char *qs_result_path(const QsResult *result, const char *folder) {
  g_autofree char *conditions = qs_result_conditions(result);
  g_autofree char *text = g_strconcat(conditions, result->fields[QS_FIELD_TOOLS], NULL);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1);
  return g_strdup_printf("%s/runs/%s-%.8s" SUFFIX, folder, result->fields[QS_FIELD_RUN], digest);
}

gboolean qs_result_store(const QsResult *result, const char *folder, GError **error) {
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_key_file_set_integer(file, "result", "version", RESULT_VERSION);
  for (QsField field = 0; field < QS_FIELD_COUNT; field++)
    g_key_file_set_string(file, "result", qs_field_name(field), result->fields[field]);
  for (guint i = 0; i < result->options->len; i += 2)
    g_key_file_set_string(file, "options", result->options->pdata[i],
                          result->options->pdata[i + 1]);
  g_autofree char *keys = g_key_file_to_data(file, NULL, NULL);
  /* No fsync, which would cost more than a short run: the last line shows a file to be whole. */
  g_autofree char *text = g_strconcat(keys, "\n[end]\n", NULL);
  g_autofree char *path = qs_result_path(result, folder);
  return g_file_set_contents(path, text, -1, error);
}

gboolean qs_result_set_aside(const char *file, const char *folder, GError **error) {
  g_autofree char *aside = g_build_filename(folder, "replaced", "runs", NULL);
  if (g_mkdir_with_parents(aside, 0777) != 0)
    return qs_fail_errno(error, "create", aside);
  g_autofree char *name = g_path_get_basename(file);
  g_autoptr(GString) path = g_string_new(NULL);
  g_string_printf(path, "%s/%s", aside, name);
  for (guint copy = 2; g_file_test(path->str, G_FILE_TEST_EXISTS); copy++)
    g_string_printf(path, "%s/%u-%s", aside, copy, name);
  /* The runner of another shard may have been quicker. */
  return g_rename(file, path->str) == 0 || errno == ENOENT || qs_fail_errno(error, "move", file);
}

static QsResult *read_result(const char *path, GStringChunk *strings, GError **error) {
  GStatBuf status;
  if (g_stat(path, &status) == 0 &&
      (!S_ISREG(status.st_mode) || status.st_size > MAX_RESULT_BYTES)) {
    qs_fail(error, QS_ERROR_IO, "not a result");
    return NULL;
  }
  g_autofree char *text = NULL;
  gsize length;
  if (!g_file_get_contents(path, &text, &length, error))
    return NULL;
  const gsize mark = g_str_has_prefix(text, "\xef\xbb\xbf") ? 3 : 0;
  return qs_result_parse(text + mark, length - mark, strings, error);
}

gboolean qs_results_read(const char *folder, GStringChunk *strings, QsResultFunc *take,
                         gpointer data, GPtrArray *damaged, GError **error) {
  g_autofree char *runs = g_build_filename(folder, "runs", NULL);
  g_autoptr(GDir) listing = g_dir_open(runs, 0, NULL);
  if (!listing)
    return qs_fail_errno(error, "read results from", runs);
  for (const char *name; (name = g_dir_read_name(listing));) {
    if (!g_str_has_suffix(name, SUFFIX))
      continue;
    g_autofree char *path = g_build_filename(runs, name, NULL);
    g_autoptr(GError) failure = NULL;
    QsResult *result = read_result(path, strings, &failure);
    if (result)
      result->file = g_string_chunk_insert(strings, path);
    if (result && !take(result, data, error))
      return FALSE;
    if (g_error_matches(failure, QS_ERROR, QS_ERROR_IO))
      g_ptr_array_add(damaged, g_steal_pointer(&path));
    else if (failure)
      return qs_fail(error, QS_ERROR_INPUT, "%s: %s", path, failure->message);
  }
  return TRUE;
}
