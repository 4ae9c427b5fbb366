#include "experiments/spec/version-1.h"

#include "experiments/spec/problems.h"
#include "experiments/spec/values.h"
#include "library/options.h"

static gboolean check_headings(const QsKeyFile *file, GError **error) {
  g_auto(GStrv) groups = g_key_file_get_groups(file->keys, NULL);
  for (char **group = groups; *group; group++)
    if (g_str_has_prefix(*group, "configuration ") || g_str_has_prefix(*group, "program "))
      return qs_fail(error, QS_ERROR_INPUT, "[%s] needs version=2", *group) ||
             qs_key_file_locate(file, *group, "", error);
  return TRUE;
}

static gboolean check_option(const QsKeyFile *file, const char *group, const QsOption *option,
                             GError **error) {
  const char *key = option->choice.name;
  if (option->scope & (QS_SCOPE_GOAL | QS_SCOPE_BOUNDS))
    return qs_fail(error, QS_ERROR_INPUT, "%s needs version=2", key);
  g_auto(GStrv) values = qs_key_file_list(file, group, key, NULL);
  for (char **value = values; value && *value; value++)
    if (qs_value_is_shorthand(option, *value))
      return qs_fail(error, QS_ERROR_INPUT, "%s: %s: ranges and 'all' need version=2", key,
                     qs_quote(*value).text);
  return TRUE;
}

static gboolean check_options(const QsKeyFile *file, const char *group, GError **error) {
  g_auto(GStrv) keys = g_key_file_get_keys(file->keys, group, NULL, NULL);
  for (char **key = keys; key && *key; key++) {
    const QsOption *option = (const QsOption *)qs_choice_lookup(qs_search_options, *key);
    if (option && !check_option(file, group, option, error))
      return qs_key_file_locate(file, group, *key, error);
  }
  return TRUE;
}

/* NULL if the spec names none that exists. */
static const QsStudyTask *task_of(const QsKeyFile *file) {
  g_auto(GStrv) names = qs_key_file_list(file, "experiment", "task", NULL);
  return names ? (const QsStudyTask *)qs_choice_lookup(qs_study_tasks, *names) : NULL;
}

static gboolean check_task(const QsKeyFile *file, GError **error) {
  const QsStudyTask *task = task_of(file);
  return !task || task->yield != QS_YIELDS_OPTIMUM ||
         qs_fail(error, QS_ERROR_INPUT, "task: optimum needs version=2") ||
         qs_key_file_locate(file, "experiment", "task", error);
}

/* "blocked 8.txt" is a file in version 1. Version 2 takes it for one if it starts with "./". */
static gboolean mark_files(QsLoader *loader, GError **error) {
  g_auto(GStrv) problems = qs_key_file_list(&loader->file, "experiment", "problems", NULL);
  if (!problems)
    return TRUE;
  for (char **problem = problems; *problem; problem++) {
    if (!qs_is_generated_family(*problem))
      continue;
    if (!qs_loader_has_files(loader, *problem))
      return qs_fail(error, QS_ERROR_INPUT,
                     "problems: %s matches no file in %s; generated instances need version=2",
                     qs_quote(*problem).text, loader->folder) ||
             qs_key_file_locate(&loader->file, "experiment", "problems", error);
    g_autofree char *written = *problem;
    *problem = g_strconcat("./", written, NULL);
  }
  g_key_file_set_string_list(loader->file.keys, "experiment", "problems",
                             (const char *const *)problems, g_strv_length(problems));
  return TRUE;
}

/* An option at the command line's default is no part of a run's name, so stored results still
 * match. */
static void default_to_automatic_cubes(QsKeyFile *file) {
  const QsStudyTask *task = task_of(file);
  const QsOption *cubes = (const QsOption *)qs_choice_lookup(qs_search_options, "cubes");
  if (task && (task->scope & cubes->scope) &&
      !g_key_file_has_key(file->keys, "vary", "cubes", NULL) &&
      !g_key_file_has_key(file->keys, "fixed", "cubes", NULL))
    g_key_file_set_string(file->keys, "fixed", "cubes", "auto");
}

gboolean qs_convert_version_1(QsLoader *loader, GError **error) {
  QsKeyFile *file = &loader->file;
  if (!check_headings(file, error) || !check_task(file, error) || !mark_files(loader, error) ||
      !check_options(file, "vary", error) || !check_options(file, "fixed", error))
    return FALSE;
  default_to_automatic_cubes(file);
  /* The paths in its commands stay as typed, and so start from the current folder. */
  g_clear_pointer(&loader->spec->folder, g_free);
  return TRUE;
}
