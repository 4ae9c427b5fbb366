#include "experiments/spec/values.h"

#include "experiments/spec/paths.h"
#include "experiments/spec/range.h"
#include "library/options.h"

void qs_hint_at_separator(char **values, GError **error) {
  if (values && values[0] && !values[1] && strchr(values[0], ','))
    qs_error_append(error, "; a list is separated by semicolons");
}

/* Every choice that can stand without a parameter. */
static void add_all(GPtrArray *values, QsChoices *choices) {
  for (size_t i = 0; choices(i); i++)
    if (!choices(i)->parameter || choices(i)->parameter[0] == '[')
      g_ptr_array_add(values, g_strdup(choices(i)->name));
}

/* Where the range starts in "1..4", "commander:2..6" or "plugin:mine.so:2..8:2"; otherwise NULL. */
static const char *find_range(const char *value) {
  const char *dots = g_strrstr(value, "..");
  if (!dots || g_str_has_prefix(value, "exec:") || dots[2 + strspn(dots + 2, G_CSET_DIGITS ":")])
    return NULL;
  const char *start = dots;
  while (start > value && g_ascii_isdigit(start[-1]))
    start--;
  return start < dots && (start == value || start[-1] == ':') ? start : NULL;
}

static gboolean means_all(const QsOption *option, const char *value) {
  return g_str_equal(value, "all") && option->choices && !qs_choice_lookup(option->choices, value);
}

/* Up to any parameter, so that two spellings are one run. */
static char *in_lower_case(const char *value) {
  char *lower = g_strdup(value);
  for (char *at = lower; *at && *at != ':'; at++)
    *at = g_ascii_tolower(*at);
  return lower;
}

gboolean qs_value_is_shorthand(const QsOption *option, const char *value) {
  g_autofree char *plain = in_lower_case(value);
  return find_range(plain) || means_all(option, plain);
}

static gboolean expand(GPtrArray *values, const QsOption *option, const char *value,
                       GError **error) {
  const char *range = find_range(value);
  if (range) {
    g_autoptr(GArray) numbers = g_array_new(FALSE, FALSE, sizeof(guint64));
    if (!qs_range_append(numbers, range, 0, G_MAXUINT32, error))
      return FALSE;
    for (guint i = 0; i < numbers->len; i++)
      g_ptr_array_add(values, g_strdup_printf("%.*s%" G_GUINT64_FORMAT, (int)(range - value), value,
                                              g_array_index(numbers, guint64, i)));
  } else if (means_all(option, value)) {
    add_all(values, option->all ? option->all : option->choices);
  } else {
    g_ptr_array_add(values, g_strdup(value));
  }
  return values->len <= QS_MAX_RUNS ||
         qs_fail(error, QS_ERROR_TOO_LARGE, "a study may have up to %d runs", QS_MAX_RUNS);
}

static gboolean suits_problems(const QsSpec *spec, QsProblemOptions options, GError **error) {
  for (guint i = 0; options.first_diagonals != QS_ALL_DIAGONALS && i < spec->problems->len; i++) {
    const QsStudyProblem *listed = spec->problems->pdata[i];
    g_auto(QsProblem) problem = {0};
    if (listed->recipe || listed->outline)
      return qs_fail(error, QS_ERROR_INPUT, "%s has no excluded diagonals", listed->name);
    if (!qs_problem_load(&problem, listed->argument, options, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean check_value(const QsLoader *loader, const char *option, const char *value,
                            GError **error) {
  const QsSpec *spec = loader->spec;
  g_autoptr(QsOptions) options = qs_options_new();
  options->problem.count_from = loader->count_from;
  g_autofree char *resolved = qs_resolve_value(spec->folder, value);
  if (!qs_options_set(options, option, resolved, error) ||
      !suits_problems(spec, options->problem, error))
    return FALSE;
  const QsBackend *backend = options->sat.solver.backend;
  gpointer loaded = backend->load ? backend->load(options->sat.solver.parameter, error) : NULL;
  if (loaded)
    backend->unload(loaded);
  return loaded || !backend->load;
}

GStrv qs_loader_read_values(const QsLoader *loader, const char *group, const QsOption *option,
                            GError **error) {
  const char *key = option->choice.name;
  g_auto(GStrv) written = qs_key_file_list(&loader->file, group, key, error);
  if (!written)
    return NULL;
  g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);
  gboolean valid = TRUE;
  for (char **value = written; valid && *value; value++) {
    g_autofree char *plain = in_lower_case(*value);
    valid = expand(values, option, plain, error);
  }
  g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; valid && i < values->len; i++) {
    char *value = values->pdata[i];
    if (!g_hash_table_add(known, value)) {
      qs_fail(error, QS_ERROR_INPUT, "%s is listed twice", qs_quote(value).text);
      return NULL;
    }
    valid = check_value(loader, key, value, error);
  }
  if (!valid) {
    qs_hint_at_separator(written, error);
    g_prefix_error(error, "%s: ", key);
    return NULL;
  }
  g_ptr_array_add(values, NULL);
  return (GStrv)g_ptr_array_steal(values, NULL);
}
