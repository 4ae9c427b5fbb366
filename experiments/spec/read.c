#include "experiments/spec/read.h"

#include "experiments/spec/goals.h"
#include "experiments/spec/problems.h"
#include "experiments/spec/range.h"
#include "experiments/spec/sections.h"
#include "experiments/spec/values.h"
#include "experiments/spec/version-1.h"

enum {
  LATEST_VERSION = 2,
  DEFAULT_SECONDS = 60
};
#define DEFAULT_BYTES ((guint64)2 << 30)

static gboolean read_seeds(QsLoader *loader, char **values, GError **error) {
  for (; *values; values++)
    if (!qs_range_append(loader->spec->seeds, *values, 0, G_MAXUINT32, error))
      return FALSE;
  return TRUE;
}

static gboolean read_order_seed(QsLoader *loader, char **values, GError **error) {
  return qs_parse_number(*values, 0, G_MAXUINT32, &loader->spec->order_seed, error);
}

static gboolean read_version(QsLoader *loader, char **values, GError **error) {
  guint64 version;
  if (!qs_parse_number(*values, 1, LATEST_VERSION, &version, NULL))
    return qs_fail(error, QS_ERROR_INPUT, "this queensat reads specs up to version %d, not %s",
                   LATEST_VERSION, qs_quote(*values).text);
  loader->is_version_1 = version == 1;
  return TRUE;
}

static gboolean read_name(QsLoader *loader, char **values, G_GNUC_UNUSED GError **error) {
  g_free(loader->spec->name);
  loader->spec->name = g_strjoinv("; ", values);
  return TRUE;
}

static gboolean read_task(QsLoader *loader, char **values, GError **error) {
  loader->spec->task = (const QsStudyTask *)qs_choice_find(qs_study_tasks, "task", *values, error);
  return loader->spec->task != NULL;
}

static gboolean read_time_limit(QsLoader *loader, char **values, GError **error) {
  return qs_option_seconds(NULL, *values, &loader->spec->time_limit, error) &&
         (loader->spec->time_limit > 0 ||
          qs_fail(error, QS_ERROR_INPUT, "a study needs a time limit"));
}

static gboolean read_memory_limit(QsLoader *loader, char **values, GError **error) {
  return qs_option_bytes(NULL, *values, &loader->spec->memory_limit, error);
}

/* In the order they are read: the version first, and the task before what depends on it. */
static const struct {
  QsChoice choice;
  gboolean (*read)(QsLoader *loader, char **values, GError **error);
  gboolean is_required, is_list;
} study_keys[] = {
    {.choice = {.name = "version"}, .read = read_version, .is_required = TRUE},
    {.choice = {.name = "name"}, .read = read_name, .is_list = TRUE},
    {.choice = {.name = "task"}, .read = read_task, .is_required = TRUE},
    {.choice = {.name = "problems"},
     .read = qs_loader_read_problems,
     .is_required = TRUE,
     .is_list = TRUE},
    {.choice = {.name = "seeds"}, .read = read_seeds, .is_list = TRUE},
    {.choice = {.name = "order-seed"}, .read = read_order_seed},
    {.choice = {.name = "time-limit"}, .read = read_time_limit},
    {.choice = {.name = "memory-limit"}, .read = read_memory_limit},
};
static QS_DEFINE_CHOICES(study_key_choices, study_keys)

static const QsChoice *section_kinds(size_t index) {
  static const QsChoice kinds[] = {{.name = "experiment"},
                                   {.name = "vary"},
                                   {.name = "fixed"},
                                   {.name = "configuration", .parameter = "NAME"},
                                   {.name = "program", .parameter = "NAME"}};
  return index < G_N_ELEMENTS(kinds) ? &kinds[index] : NULL;
}

static gboolean check_heading(const char *group, GHashTable *names, GError **error) {
  g_autofree char *word = g_strndup(group, strcspn(group, " "));
  const char *name = qs_group_name(group);
  const QsChoice *kind = qs_choice_find(section_kinds, "section", word, error);
  if (!kind)
    return FALSE;
  if (!kind->parameter)
    return !*name || qs_fail(error, QS_ERROR_INPUT, "[%s] takes no name", word);
  if (!*name)
    return qs_fail(error, QS_ERROR_INPUT, "this section needs a name, as in [%s mine]", word);
  return g_hash_table_add(names, (gpointer)name) ||
         qs_fail(error, QS_ERROR_INPUT, "two sections are called %s", qs_quote(name).text);
}

static gboolean read_study_key(QsLoader *loader, size_t index, GError **error) {
  const char *key = study_keys[index].choice.name;
  if (!g_key_file_has_key(loader->file.keys, "experiment", key, NULL))
    return !study_keys[index].is_required ||
           qs_fail(error, QS_ERROR_INPUT, "[experiment] needs the key %s", key) ||
           qs_key_file_locate(&loader->file, "experiment", "", error);
  g_auto(GStrv) values = qs_key_file_list(&loader->file, "experiment", key, error);
  if (values &&
      (!values[1] || study_keys[index].is_list ||
       qs_fail(error, QS_ERROR_INPUT, "expected one value")) &&
      study_keys[index].read(loader, values, error))
    return TRUE;
  qs_hint_at_separator(values, error);
  g_prefix_error(error, "%s: ", key);
  return qs_key_file_locate(&loader->file, "experiment", key, error);
}

/* This comes first: a later version's keys are unknown here, and the version is the better thing
 * to say. */
static gboolean bring_to_latest_version(QsLoader *loader, GError **error) {
  if (!g_key_file_has_key(loader->file.keys, "experiment", "version", NULL))
    return TRUE; /* read_study says so */
  return read_study_key(loader, 0, error) &&
         (!loader->is_version_1 || qs_convert_version_1(loader, error));
}

static gboolean read_study(QsLoader *loader, GError **error) {
  const QsKeyFile *file = &loader->file;
  g_auto(GStrv) groups = g_key_file_get_groups(file->keys, NULL);
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
  for (char **group = groups; *group; group++)
    if (!check_heading(*group, names, error))
      return qs_key_file_locate(file, *group, "", error);
  g_auto(GStrv) keys = g_key_file_get_keys(file->keys, "experiment", NULL, NULL);
  for (char **key = keys; key && *key; key++)
    if (!qs_choice_find(study_key_choices, "key", *key, error))
      return qs_key_file_locate(file, "experiment", *key, error);
  loader->names_goal = qs_loader_names_goal(loader);
  for (size_t i = 0; i < G_N_ELEMENTS(study_keys); i++)
    if (!read_study_key(loader, i, error))
      return FALSE;
  return TRUE;
}

QsSpec *qs_spec_read(QsReader *reader, const char *folder, GError **error) {
  g_autoptr(QsSpec) spec = g_new(QsSpec, 1);
  *spec = (QsSpec){.name = g_filename_display_basename(qs_reader_name(reader)),
                   .folder = g_canonicalize_filename(folder, NULL),
                   .problems = g_ptr_array_new_with_free_func(qs_study_problem_free),
                   .seeds = g_array_new(FALSE, FALSE, sizeof(guint64)),
                   .time_limit = DEFAULT_SECONDS,
                   .memory_limit = DEFAULT_BYTES,
                   .sections = g_ptr_array_new_with_free_func((GDestroyNotify)qs_section_free),
                   .notes = g_ptr_array_new_with_free_func(g_free)};
  QsLoader loader = {.folder = folder, .spec = spec};
  const gboolean valid = qs_key_file_read(&loader.file, reader, error) &&
                         bring_to_latest_version(&loader, error) && read_study(&loader, error) &&
                         qs_loader_read_sections(&loader, study_key_choices, error);
  qs_key_file_clear(&loader.file);
  return valid ? g_steal_pointer(&spec) : NULL;
}
